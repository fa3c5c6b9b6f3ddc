export { type FrameworkStep, frameworkSteps } from "./steps.js";
export { checkFrameworkSchema } from "./version-check.js";
