// The mark is never passed on: not when its workspace is deleted, and not to an older one from a backup.
export const sql = `
alter table workspaces add column is_first boolean not null default false;
update workspaces set is_first = true where id = (select id from workspaces order by created_at, id limit 1);

create function mark_first_workspace() returns trigger language plpgsql as $$
begin
  if exists (select from workspaces where id not in (select id from added)) then
    update workspaces set is_first = false where is_first and id in (select id from added);
  elsif not exists (select from added where is_first) then
    update workspaces set is_first = true where id = (select id from added order by created_at, id limit 1);
  end if;
  return null;
end $$;

create trigger mark_first_workspace after insert on workspaces
  referencing new table as added for each statement execute function mark_first_workspace();
`;
