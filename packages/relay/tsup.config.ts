import { library } from "@vicander/tooling/tsup";

export default library(["src/index.ts", "src/contract.ts", "src/nats.ts", "src/rabbitmq.ts", "src/webhook.ts"]);
