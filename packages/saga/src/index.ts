export * from "@vicander/core";
export { instancesOf } from "./instances-of.js";
export { saga } from "./saga.js";
export type {
  LateCall,
  Saga,
  SagaInstance,
  SagaOptions,
  SagaReader,
  SagaRecord,
  StepCall,
  StepOptions,
} from "./typing.js";
export type { CommandsOf, InputOf, SagaDeliveryOptions, SagaKey } from "./typing.js";
