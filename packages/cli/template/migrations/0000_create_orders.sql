CREATE TABLE "orders" (
	"id" uuid PRIMARY KEY NOT NULL,
	"product" text NOT NULL,
	"quantity" bigint NOT NULL,
	"created_at" timestamptz(6) DEFAULT now() NOT NULL,
	"updated_at" timestamptz(6) DEFAULT now() NOT NULL,
	"version" bigint DEFAULT 1 NOT NULL
);
