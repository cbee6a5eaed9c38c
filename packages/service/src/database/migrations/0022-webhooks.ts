export const sql = `
create table webhooks (
  workspace_id text collate "C" not null references workspaces on delete cascade,
  id text collate "C" not null,
  name text not null,
  format text not null check (format in ('json', 'slack')),
  events json not null,
  url text not null,
  secret text not null,
  app_url text not null,
  revision integer not null default 1,
  created_at timestamptz not null default now(),
  primary key (workspace_id, id)
);

create table webhook_deliveries (
  workspace_id text collate "C" not null,
  webhook_id text collate "C" not null,
  id uuid not null,
  event text not null,
  call_id uuid,
  summary_of integer,
  status text not null default 'pending' check (status in ('pending', 'delivered', 'failed')),
  attempts integer not null default 0,
  error text,
  created_at timestamptz not null default now(),
  attempted_at timestamptz,
  primary key (workspace_id, webhook_id, id),
  foreign key (workspace_id, webhook_id) references webhooks on delete cascade
);
`;
