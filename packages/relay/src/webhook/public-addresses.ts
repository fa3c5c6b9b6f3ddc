// Keeps an address that a tenant gave from leading into the network that the app runs in.
import dns from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { InfrastructureError } from "@vicander/core";
import ipaddr from "ipaddr.js";

function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  // The library counts unassigned IPv6 space as unicast, and some of that embeds an IPv4 address.
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(ipaddr.parseCIDR("2000::/3")));
}

const refusal = (host: string) =>
  new InfrastructureError(
    "private_address",
    `${host} is not a public address, and a webhook that is chosen for each event may have no other. If that is meant, set allowPrivate.`,
  );

/** Node looks up no host that is already an address. */
export function checkLiteral({ hostname }: URL): void {
  const bare = hostname.replace(/^\[|\]$/g, "");
  if (isIP(bare) && !isPublic(bare)) throw refusal(hostname);
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
export const lookUpPublic: LookupFunction = (host, options, callback) =>
  dns.lookup(host, options, (error, found, family) => {
    if (error) return callback(error, found, family);
    const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
    callback(addresses.every(isPublic) ? null : refusal(host), found, family);
  });
