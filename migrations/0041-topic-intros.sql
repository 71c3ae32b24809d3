-- The owner's own introductions to topic pages. A topic without a row shows the built-in one.
create table topic_intros (
  topic text primary key,
  intro text not null check (intro <> '')
);
