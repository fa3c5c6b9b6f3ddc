export { Attempt } from "../../../runtime/src/delivery/attempt.js";
