INSERT INTO "vicander"."tenant_scopes" ("name", "default_tenant")
VALUES ('User', 'default'), ('TodoList', 'default'), ('ListActivity', 'default'), ('Invitation', 'default'), ('todo.inviting', 'default'), ('Notification', 'default')
ON CONFLICT ("name") DO UPDATE SET "default_tenant" = excluded."default_tenant";
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "tenant" text DEFAULT 'default' NOT NULL;
--> statement-breakpoint
ALTER TABLE "todo_lists" ADD COLUMN "tenant" text DEFAULT 'default' NOT NULL;
--> statement-breakpoint
ALTER TABLE "list_activity" ADD COLUMN "tenant" text DEFAULT 'default' NOT NULL;
--> statement-breakpoint
CREATE TABLE "invitations" (
	"tenant" text NOT NULL,
	"id" uuid NOT NULL,
	"list_id" uuid NOT NULL,
	"email" text NOT NULL,
	"status" text DEFAULT 'pending' NOT NULL,
	"expires_at" timestamptz(6) NOT NULL,
	"created_at" timestamptz(6) DEFAULT now() NOT NULL,
	"updated_at" timestamptz(6) DEFAULT now() NOT NULL,
	"version" bigint DEFAULT 1 NOT NULL,
	CONSTRAINT "invitations_tenant_pkey" PRIMARY KEY("tenant","id")
);
--> statement-breakpoint
CREATE TABLE "inviting" (
	"tenant" text NOT NULL,
	"key" text NOT NULL,
	"status" text NOT NULL,
	"state" jsonb,
	"reason" text,
	"created_at" timestamptz(6) DEFAULT now() NOT NULL,
	"updated_at" timestamptz(6) DEFAULT now() NOT NULL,
	"version" bigint DEFAULT 1 NOT NULL,
	"course" text NOT NULL,
	"copies" bigint NOT NULL,
	"unclaimed" bigint NOT NULL,
	CONSTRAINT "inviting_tenant_pkey" PRIMARY KEY("tenant","key")
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"tenant" text NOT NULL,
	"id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"text" text NOT NULL,
	"list_id" uuid,
	"invitation_id" uuid,
	"created_at" timestamptz(6) DEFAULT now() NOT NULL,
	"updated_at" timestamptz(6) DEFAULT now() NOT NULL,
	"version" bigint DEFAULT 1 NOT NULL,
	CONSTRAINT "notifications_tenant_pkey" PRIMARY KEY("tenant","id")
);
--> statement-breakpoint
ALTER TABLE "todo_lists" ADD COLUMN "seats" jsonb DEFAULT '[]'::jsonb NOT NULL;
--> statement-breakpoint
ALTER TABLE "todo_lists" ADD COLUMN "deleted_completions" bigint DEFAULT 0 NOT NULL;
--> statement-breakpoint
CREATE INDEX "invitations_tenant_list_id_idx" ON "invitations" USING btree ("tenant","list_id","id");
--> statement-breakpoint
CREATE INDEX "invitations_tenant_email_idx" ON "invitations" USING btree ("tenant","email","id");
--> statement-breakpoint
CREATE INDEX "inviting_tenant_status_idx" ON "inviting" USING btree ("tenant","status","key");
--> statement-breakpoint
CREATE INDEX "inviting_tenant_created_at_idx" ON "inviting" USING btree ("tenant","created_at","key");
--> statement-breakpoint
CREATE INDEX "inviting_tenant_copies_idx" ON "inviting" USING btree ("tenant","copies","key");
--> statement-breakpoint
CREATE INDEX "inviting_tenant_unclaimed_idx" ON "inviting" USING btree ("tenant","unclaimed","key");
--> statement-breakpoint
CREATE INDEX "notifications_tenant_list_id_idx" ON "notifications" USING btree ("tenant","list_id","id");
--> statement-breakpoint
CREATE INDEX "notifications_tenant_user_id_created_at_idx" ON "notifications" USING btree ("tenant","user_id","created_at","id");
--> statement-breakpoint
-- vicander:concurrently
CREATE UNIQUE INDEX "users_tenant_pkey" ON "users" ("tenant", "id");
--> statement-breakpoint
-- vicander:concurrently
CREATE UNIQUE INDEX "todo_lists_tenant_pkey" ON "todo_lists" ("tenant", "id");
--> statement-breakpoint
-- vicander:concurrently
CREATE UNIQUE INDEX "list_activity_tenant_pkey" ON "list_activity" ("tenant", "list_id");
--> statement-breakpoint
-- vicander:concurrently
CREATE UNIQUE INDEX "users_tenant_email_key" ON "users" USING btree ("tenant","email");
--> statement-breakpoint
-- vicander:concurrently
CREATE INDEX "todo_lists_tenant_owner_id_idx" ON "todo_lists" USING btree ("tenant","owner_id","id");
--> statement-breakpoint
ALTER TABLE "users" ALTER COLUMN "tenant" DROP DEFAULT;
--> statement-breakpoint
DO $$ BEGIN
  EXECUTE (SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname)
    FROM pg_constraint WHERE contype = 'p' AND conrelid = '"users"'::regclass);
END $$;
--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_tenant_pkey" PRIMARY KEY USING INDEX "users_tenant_pkey";
--> statement-breakpoint
DROP INDEX IF EXISTS "users_email_key";
--> statement-breakpoint
ALTER TABLE "todo_lists" ALTER COLUMN "tenant" DROP DEFAULT;
--> statement-breakpoint
DO $$ BEGIN
  EXECUTE (SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname)
    FROM pg_constraint WHERE contype = 'p' AND conrelid = '"todo_lists"'::regclass);
END $$;
--> statement-breakpoint
ALTER TABLE "todo_lists" ADD CONSTRAINT "todo_lists_tenant_pkey" PRIMARY KEY USING INDEX "todo_lists_tenant_pkey";
--> statement-breakpoint
DROP INDEX IF EXISTS "todo_lists_owner_id_idx";
--> statement-breakpoint
ALTER TABLE "list_activity" ALTER COLUMN "tenant" DROP DEFAULT;
--> statement-breakpoint
DO $$ BEGIN
  EXECUTE (SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname)
    FROM pg_constraint WHERE contype = 'p' AND conrelid = '"list_activity"'::regclass);
END $$;
--> statement-breakpoint
ALTER TABLE "list_activity" ADD CONSTRAINT "list_activity_tenant_pkey" PRIMARY KEY USING INDEX "list_activity_tenant_pkey";
