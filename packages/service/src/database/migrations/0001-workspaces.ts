export const sql = `
create table workspaces (
  id text primary key,
  name text not null,
  mocks_enabled boolean not null default true,
  epoch bigint not null default 0,
  created_at timestamptz not null default now()
);

create table members (
  workspace_id text not null references workspaces on delete cascade,
  id text not null,
  name text not null,
  email text,
  role text not null check (role in ('admin', 'member')),
  attributes json not null,
  created_at timestamptz not null default now(),
  primary key (workspace_id, id)
);

create table groups (
  workspace_id text not null references workspaces on delete cascade,
  name text not null,
  description text not null,
  created_at timestamptz not null default now(),
  primary key (workspace_id, name)
);

create table group_members (
  workspace_id text not null,
  group_name text not null,
  member_id text not null,
  primary key (workspace_id, member_id, group_name),
  foreign key (workspace_id, group_name) references groups on delete cascade,
  foreign key (workspace_id, member_id) references members on delete cascade
);

create table keys (
  id text primary key,
  workspace_id text not null references workspaces on delete cascade,
  member_id text,
  name text not null,
  hash text not null unique,
  hint text not null,
  from_setting boolean not null default false,
  created_at timestamptz not null default now(),
  revoked_at timestamptz,
  foreign key (workspace_id, member_id) references members on delete cascade
);
create index on keys (workspace_id);

create table sign_in_links (
  hash text primary key,
  workspace_id text not null,
  member_id text not null,
  expires_at timestamptz not null,
  foreign key (workspace_id, member_id) references members on delete cascade
);

create table sessions (
  hash text not null,
  workspace_id text not null,
  member_id text not null,
  key_id text references keys on delete cascade,
  chosen_at timestamptz not null default clock_timestamp(),
  expires_at timestamptz not null,
  primary key (hash, workspace_id),
  foreign key (workspace_id, member_id) references members on delete cascade
);
`;
