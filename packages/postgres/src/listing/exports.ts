export { type BoundSql, planSql, whereSql } from "./plan-sql.js";
