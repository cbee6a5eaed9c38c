export const sql = `
alter table keys
  add column read_only boolean not null default false,
  add column expires_at timestamptz,
  add column last_used_at timestamptz;

alter table packs add column served boolean not null default false;

create table identities (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  issuer text collate "C" not null,
  subject text collate "C" not null,
  member_id text collate "C",
  claimed_groups json not null default '[]',
  claimed_at timestamptz,
  primary key (workspace_id, issuer, subject),
  unique (workspace_id, member_id, issuer),
  foreign key (workspace_id, member_id) references members on delete set null (member_id)
);

create table gateway_notes (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  address text collate "C" not null,
  text text not null,
  expires_at timestamptz not null,
  primary key (workspace_id, address)
);
create index on gateway_notes (expires_at);
`;
