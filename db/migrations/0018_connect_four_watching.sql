ALTER TABLE "connect_four"."games" ADD COLUMN "first_wins" integer;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "second_wins" integer;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "draws" integer;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "watching_off_by" smallint;--> statement-breakpoint
ALTER TABLE "connect_four"."games" ADD COLUMN "round_id" uuid;