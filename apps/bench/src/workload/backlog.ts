export interface Backlog {
  readonly events: number;
  readonly aggregates: number;
}

export interface Sale {
  readonly shopId: string;
  /** Counts its shop's sales, from 1. */
  readonly number: number;
  readonly amount: number;
  readonly note: string;
}

/** Every process gets a pool of this size, and one more connection to listen on. */
export const POOL_SIZE = 10;

/** Brings a sale's JSON to about 200 bytes. */
export const NOTE: string = "n".repeat(115);

export const shopId = (index: number): string => `00000000-0000-4000-8000-${String(index).padStart(12, "0")}`;

export function sale(shop: number, number: number): Sale {
  return { shopId: shopId(shop), number, amount: 1 + ((shop * 31 + number * 17) % 97), note: NOTE };
}

/** The backlog in the order of its commits. Each wave holds every shop's next sale. */
export function* waves({ events, aggregates }: Backlog, firstShop = 0): Generator<Sale[]> {
  for (let number = 1; number <= events / aggregates; number++) {
    yield Array.from({ length: aggregates }, (_, shop) => sale(firstShop + shop, number));
  }
}
