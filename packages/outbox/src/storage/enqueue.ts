/** The SQL that makes pending deliveries. `rows` is a FROM clause that has the events `e`. */
export const enqueue = ({ s }: { readonly s: string }, handlerId: number | string, rows: string): string =>
  `insert into ${s}.deliveries (handler_id, position, stream, tenant, type, version, bytes)
   select ${handlerId}, e.position, e.stream, coalesce(e.context ->> 'tenant', ''), e.type, e.version,
     octet_length(e.payload::text)
   from ${rows} on conflict do nothing`;
