CREATE TABLE "production_addresses" (
	"address" text PRIMARY KEY NOT NULL
);
