ALTER TABLE "match3"."match3_campaigns" ADD COLUMN "is_draft" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "match3"."match3_campaigns" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "match3"."match3_challenges" ADD COLUMN "author_score" integer;--> statement-breakpoint
ALTER TABLE "match3"."match3_challenges" ADD COLUMN "is_taken_down" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "match3"."match3_levels" ADD COLUMN "is_unbeaten" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "match3"."match3_levels" ADD COLUMN "is_removed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "match3"."match3_levels" ADD COLUMN "revision" integer DEFAULT 1 NOT NULL;