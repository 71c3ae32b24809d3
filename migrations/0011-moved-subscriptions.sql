-- Tells a subscription that was moved to an unknown price from one for another product.
alter table subscriptions add column was_ours boolean not null default false;
update subscriptions set was_ours = true where price_id in (select id from prices);
