// Earlier reviews name no address, so they are taken to be of the connection that each pack has now.
export const sql = `
alter table packs add column presumed_connection json;
update packs set presumed_connection = connection;

alter table scenarios add column live_addresses json not null default '{}';
`;
