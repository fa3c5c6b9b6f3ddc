export * from "@vicander/core";
export { instancesOf } from "./instances-of.js";
export { saga } from "./saga.js";
export type {
  CommandsOf,
  InputOf,
  LateCall,
  Saga,
  SagaDeliveryOptions,
  SagaInstance,
  SagaKey,
  SagaOptions,
  SagaReader,
  SagaRecord,
  StepCall,
  StepOptions,
} from "./typing.js";
