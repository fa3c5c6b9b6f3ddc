// Deno evaluates these side by side, with the siblings that they share.
await Promise.all([
  import("@vicander/application"),
  import("@vicander/dashboard"),
  import("@vicander/http"),
  import("@vicander/mcp"),
  import("@vicander/model"),
  import("@vicander/outbox"),
  import("@vicander/postgres"),
  import("@vicander/projection"),
  import("@vicander/saga"),
]);

export {};
