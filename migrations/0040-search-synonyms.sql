-- The owner's synonyms: a search for `words` also finds what a search for `meaning` does.
create table search_synonyms (
  id uuid primary key,
  words text not null unique,
  meaning text not null
);

-- They change what searches find, so every instance has to drop its caches.
create trigger search_synonyms_revised after insert or update or delete or truncate on search_synonyms
  for each statement execute function revise_catalog();
