export const sql = `
alter table workspaces add column revision integer not null default 1;
alter table members add column revision integer not null default 1;
alter table groups add column revision integer not null default 1;
alter table packs add column revision integer not null default 1;
alter table policy_tests add column revision integer not null default 1;
`;
