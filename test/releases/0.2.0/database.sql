SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
CREATE SCHEMA rulebench_jobs;
CREATE TYPE rulebench_jobs.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION public.add_to_call_count(workspace text, length integer, moment timestamp with time zone, decision text, change bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  if change > 0 then
    update tool_call_counts set calls = calls + change
    where (workspace_id, seconds, start, effect) = (workspace, length, moment, decision)
      and part = (
        select part from tool_call_counts
        where (workspace_id, seconds, start, effect) = (workspace, length, moment, decision)
        limit 1 for update skip locked
      );
    if found then return; end if;
  else
    -- The parts are merged, so that a period with no calls left keeps no rows.
    with merged as (
      delete from tool_call_counts
      where (workspace_id, seconds, start, effect) = (workspace, length, moment, decision)
        and part = any(array(
          select part from tool_call_counts
          where (workspace_id, seconds, start, effect) = (workspace, length, moment, decision)
          for update skip locked
        ))
      returning calls
    )
    select change + coalesce(sum(calls), 0) into change from merged;
  end if;
  if change <> 0 then
    insert into tool_call_counts (workspace_id, seconds, start, effect, calls)
    values (workspace, length, moment, decision, change);
  end if;
end $$;
CREATE FUNCTION public.count_tool_calls() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    SET enable_seqscan TO 'off'
    AS $$
begin
  if tg_op = 'INSERT' then
    perform add_to_call_count(workspace_id, seconds, start, effect, count(*))
    from changed, (values (60), (3600)) as period (seconds), date_bin(seconds * interval '1s', time, 'epoch') as start
    group by workspace_id, seconds, start, effect;
  elsif tg_op = 'DELETE' then
    -- The counts of a deleted workspace go with it.
    perform add_to_call_count(workspace_id, seconds, start, effect, -count(*))
    from changed, (values (60), (3600)) as period (seconds), date_bin(seconds * interval '1s', time, 'epoch') as start
    where workspace_id = any(array(select id from workspaces where id in (select workspace_id from changed)))
    group by workspace_id, seconds, start, effect;
  else
    perform add_to_call_count(workspace_id, seconds, date_bin(seconds * interval '1s', time, 'epoch'), effect, change)
    from (values (60), (3600)) as period (seconds), (
      values (old.workspace_id, old.time, old.effect, -1), (new.workspace_id, new.time, new.effect, 1)
    ) as call (workspace_id, time, effect, change);
  end if;
  return null;
end $$;
CREATE FUNCTION public.mark_first_workspace() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if exists (select from workspaces where id not in (select id from added)) then
    update workspaces set is_first = false where is_first and id in (select id from added);
  elsif not exists (select from added where is_first) then
    update workspaces set is_first = true where id = (select id from added order by created_at, id limit 1);
  end if;
  return null;
end $$;
CREATE FUNCTION rulebench_jobs.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO rulebench_jobs.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE rulebench_jobs.%I (LIKE rulebench_jobs.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE rulebench_jobs.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE rulebench_jobs.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE rulebench_jobs.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON rulebench_jobs.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON rulebench_jobs.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON rulebench_jobs.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON rulebench_jobs.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON rulebench_jobs.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE rulebench_jobs.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE rulebench_jobs.job ATTACH PARTITION rulebench_jobs.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION rulebench_jobs.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM rulebench_jobs.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS rulebench_jobs.%I', table_name);
    END;
    $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.agents (
    workspace_id text NOT NULL,
    id text NOT NULL,
    tool_id text NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    owner_id text,
    revision integer DEFAULT 1 NOT NULL,
    draft json NOT NULL,
    published json,
    published_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    last_run_number integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.approvals (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    call_id uuid NOT NULL,
    call_digest text COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    is_member boolean NOT NULL,
    rule_id text COLLATE pg_catalog."C",
    approvers json,
    also_approvers json,
    key_ids json NOT NULL,
    trace json NOT NULL,
    status text NOT NULL,
    answer json,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    CONSTRAINT approvals_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'approved'::text, 'denied'::text, 'used'::text])))
);
CREATE TABLE public.audit_entries (
    workspace_id text NOT NULL,
    sequence bigint NOT NULL,
    id text NOT NULL,
    "timestamp" timestamp with time zone NOT NULL,
    action text NOT NULL,
    actor text NOT NULL,
    actor_name text NOT NULL,
    resource_type text NOT NULL,
    resource_id text NOT NULL,
    input_hash text NOT NULL,
    verdict text NOT NULL,
    details json NOT NULL,
    previous_hash text NOT NULL,
    entry_hash text NOT NULL
);
CREATE TABLE public.audit_heads (
    workspace_id text NOT NULL,
    sequence bigint NOT NULL,
    entry_hash text NOT NULL
);
CREATE TABLE public.audit_inputs (
    workspace_id text NOT NULL,
    input_hash text NOT NULL,
    input json NOT NULL,
    size integer NOT NULL
);
CREATE TABLE public.call_fingerprints (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    call_id uuid NOT NULL,
    sealed text
);
CREATE TABLE public.changes (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    actor_id text NOT NULL COLLATE pg_catalog."C",
    actor_name text NOT NULL,
    actor_kind text NOT NULL,
    kind text NOT NULL,
    action text NOT NULL,
    target_id text NOT NULL COLLATE pg_catalog."C",
    target_name text NOT NULL,
    before json,
    after json,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.gateway_notes (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.grants (
    id text NOT NULL,
    workspace_id text NOT NULL,
    resource_type text NOT NULL,
    resource_id text NOT NULL,
    member_id text,
    group_name text,
    relation text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    by_admin boolean DEFAULT false NOT NULL,
    CONSTRAINT grants_check CHECK (((member_id IS NULL) <> (group_name IS NULL))),
    CONSTRAINT grants_relation_check CHECK ((relation = ANY (ARRAY['view'::text, 'execute'::text, 'edit'::text, 'admin'::text]))),
    CONSTRAINT grants_resource_type_check CHECK ((resource_type = ANY (ARRAY['agent'::text, 'pack'::text, 'tool'::text])))
);
CREATE TABLE public.group_members (
    workspace_id text NOT NULL,
    group_name text NOT NULL,
    member_id text NOT NULL
);
CREATE TABLE public.groups (
    workspace_id text NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revision integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.idempotency_keys (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    key_hash text NOT NULL COLLATE pg_catalog."C",
    body_hash text NOT NULL,
    call_id uuid NOT NULL
);
CREATE TABLE public.identities (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    issuer text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    member_id text COLLATE pg_catalog."C",
    claimed_groups json DEFAULT '[]'::json NOT NULL,
    claimed_at timestamp with time zone
);
CREATE TABLE public.judge_cache (
    workspace_id text NOT NULL,
    key text NOT NULL,
    answer json NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.keys (
    id text NOT NULL,
    workspace_id text NOT NULL,
    member_id text,
    name text NOT NULL,
    hash text NOT NULL,
    hint text NOT NULL,
    from_setting boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone,
    agents json,
    sources json,
    read_only boolean DEFAULT false NOT NULL,
    expires_at timestamp with time zone,
    last_used_at timestamp with time zone
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.members (
    workspace_id text NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    email text,
    role text NOT NULL,
    attributes json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    CONSTRAINT members_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'member'::text])))
);
CREATE TABLE public.memory_counts (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    place_id text NOT NULL COLLATE pg_catalog."C",
    call_id text NOT NULL COLLATE pg_catalog."C",
    key_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL,
    millionths numeric,
    tool text NOT NULL,
    "time" bigint NOT NULL
);
CREATE TABLE public.memory_places (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    memory_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    scope text NOT NULL,
    within_ms bigint,
    used_at bigint NOT NULL,
    dropped_at bigint
);
CREATE TABLE public.memory_values (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    place_id text NOT NULL COLLATE pg_catalog."C",
    key_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL,
    value text,
    size integer NOT NULL,
    call_id text NOT NULL,
    tool text NOT NULL,
    "time" bigint NOT NULL
);
CREATE TABLE public.mock_sets (
    id text NOT NULL,
    workspace_id text NOT NULL,
    agent_id text NOT NULL,
    name text NOT NULL,
    mocks json NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.packs (
    id text NOT NULL,
    workspace_id text NOT NULL,
    name text NOT NULL,
    description text NOT NULL,
    kind text NOT NULL,
    connection json,
    tools json NOT NULL,
    load_error json,
    loaded_at timestamp with time zone,
    removed_at timestamp with time zone,
    presumed_connection json,
    revision integer DEFAULT 1 NOT NULL,
    served boolean DEFAULT false NOT NULL,
    CONSTRAINT packs_check CHECK (((connection IS NULL) = (removed_at IS NOT NULL)))
);
CREATE TABLE public.plugin_records (
    id text NOT NULL,
    workspace_id text NOT NULL,
    pack text NOT NULL,
    record json NOT NULL,
    done boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.policy_tests (
    id text NOT NULL,
    workspace_id text NOT NULL,
    test json NOT NULL,
    size integer NOT NULL,
    author json NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    revision integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.replays (
    id text NOT NULL,
    workspace_id text NOT NULL,
    policy json NOT NULL,
    is_draft boolean NOT NULL,
    against text NOT NULL,
    revision integer NOT NULL,
    filters json NOT NULL,
    status text NOT NULL,
    done bigint DEFAULT 0 NOT NULL,
    total bigint,
    report json,
    author json NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE public.rule_revisions (
    rule_id text NOT NULL,
    revision integer NOT NULL,
    content jsonb NOT NULL,
    changed json NOT NULL,
    note text,
    author json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.rule_test_cases (
    id text NOT NULL,
    rule_id text NOT NULL,
    "position" integer NOT NULL,
    content json NOT NULL,
    input_hash text NOT NULL,
    source text NOT NULL,
    model_labelled boolean NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    last_outcome json,
    last_revision integer,
    last_run_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revision integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.rule_test_results (
    run_id text NOT NULL,
    "position" integer NOT NULL,
    case_id text NOT NULL,
    case_version integer NOT NULL,
    test_case json NOT NULL,
    result json
);
CREATE TABLE public.rule_test_runs (
    id text NOT NULL,
    rule_id text NOT NULL,
    rule_revision integer NOT NULL,
    status text NOT NULL,
    repeat integer NOT NULL,
    total integer NOT NULL,
    passing integer DEFAULT 0 NOT NULL,
    failing integer DEFAULT 0 NOT NULL,
    errors integer DEFAULT 0 NOT NULL,
    author json NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone
);
CREATE VIEW public.rulebench_database AS
 SELECT true AS is_rulebench;
CREATE TABLE public.rules (
    id text NOT NULL,
    workspace_id text NOT NULL,
    revision integer NOT NULL,
    content jsonb NOT NULL,
    search_text text NOT NULL,
    search_words tsvector NOT NULL,
    author json NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
CREATE TABLE public.scenario_runs (
    id text NOT NULL,
    run_id text NOT NULL,
    "position" integer NOT NULL,
    scenario_id text NOT NULL,
    name text NOT NULL,
    definition json NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    attempt integer DEFAULT 0 NOT NULL,
    made_live_call boolean DEFAULT false NOT NULL,
    transcript json,
    error json,
    started_at timestamp with time zone,
    finished_at timestamp with time zone
);
CREATE TABLE public.scenarios (
    id text NOT NULL,
    workspace_id text NOT NULL,
    agent_id text NOT NULL,
    name text NOT NULL,
    definition json NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    live_addresses json DEFAULT '{}'::json NOT NULL
);
CREATE TABLE public.sessions (
    hash text NOT NULL,
    workspace_id text NOT NULL,
    member_id text NOT NULL,
    key_id text,
    chosen_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sign_in_links (
    hash text NOT NULL,
    workspace_id text NOT NULL,
    member_id text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.simulation_runs (
    id text NOT NULL,
    workspace_id text NOT NULL,
    agent_id text NOT NULL,
    number integer NOT NULL,
    request json NOT NULL,
    copy json NOT NULL,
    notes json NOT NULL,
    started_by json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.tool_call_counts (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    seconds integer NOT NULL,
    start timestamp with time zone NOT NULL,
    effect text NOT NULL COLLATE pg_catalog."C",
    part uuid DEFAULT gen_random_uuid() NOT NULL,
    calls integer NOT NULL
);
CREATE TABLE public.tool_calls (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    "time" timestamp with time zone NOT NULL,
    tool text NOT NULL COLLATE pg_catalog."C",
    user_id text NOT NULL COLLATE pg_catalog."C",
    is_member boolean NOT NULL,
    agent_id text COLLATE pg_catalog."C",
    effect text NOT NULL COLLATE pg_catalog."C",
    recorded_by text NOT NULL,
    size integer NOT NULL,
    record json NOT NULL,
    outcome json,
    answer json,
    rule_id text COLLATE pg_catalog."C",
    session text COLLATE pg_catalog."C"
);
CREATE TABLE public.tool_history_settings (
    workspace_id text NOT NULL,
    retention_days integer,
    masked_paths json NOT NULL,
    revision integer DEFAULT 1 NOT NULL
);
CREATE TABLE public.tool_policies (
    workspace_id text NOT NULL,
    agent_id text NOT NULL,
    revision integer NOT NULL,
    settings json NOT NULL
);
CREATE TABLE public.tool_policy_revisions (
    workspace_id text NOT NULL,
    agent_id text NOT NULL,
    revision integer NOT NULL,
    changes json NOT NULL,
    author json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.tool_rule_revisions (
    workspace_id text NOT NULL,
    revision integer NOT NULL,
    policy json NOT NULL,
    changes json NOT NULL,
    note text,
    author json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.unsettled_calls (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    call_id uuid NOT NULL,
    sealed text NOT NULL
);
CREATE TABLE public.webhook_deliveries (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    webhook_id text NOT NULL COLLATE pg_catalog."C",
    id uuid NOT NULL,
    event text NOT NULL,
    call_id uuid,
    summary_of integer,
    status text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    error text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    attempted_at timestamp with time zone,
    CONSTRAINT webhook_deliveries_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'delivered'::text, 'failed'::text])))
);
CREATE TABLE public.webhooks (
    workspace_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    format text NOT NULL,
    events json NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    app_url text NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT webhooks_format_check CHECK ((format = ANY (ARRAY['json'::text, 'slack'::text])))
);
CREATE TABLE public.workspaces (
    id text NOT NULL,
    name text NOT NULL,
    mocks_enabled boolean DEFAULT true NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    is_first boolean DEFAULT false NOT NULL,
    revision integer DEFAULT 1 NOT NULL
);
CREATE TABLE rulebench_jobs.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE rulebench_jobs.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'replay-expiry'::text))
);
CREATE TABLE rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'replay'::text))
);
CREATE TABLE rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'rule-test-case-given-up'::text))
);
CREATE TABLE rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'rule-test-case'::text))
);
CREATE TABLE rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'memory-expiry'::text))
);
CREATE TABLE rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'scenario-runs'::text))
);
CREATE TABLE rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'sweep-judge-cache'::text))
);
CREATE TABLE rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'scenario-runs-given-up'::text))
);
CREATE TABLE rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'webhook-delivery-given-up'::text))
);
CREATE TABLE rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'webhook-delivery'::text))
);
CREATE TABLE rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'replay-given-up'::text))
);
CREATE TABLE rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state rulebench_jobs.job_state DEFAULT 'created'::rulebench_jobs.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'tool-history-retention'::text))
);
CREATE TABLE rulebench_jobs.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE rulebench_jobs.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE rulebench_jobs.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE rulebench_jobs.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 FOR VALUES IN ('replay-expiry');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f FOR VALUES IN ('replay');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be FOR VALUES IN ('rule-test-case-given-up');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 FOR VALUES IN ('rule-test-case');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7 FOR VALUES IN ('memory-expiry');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f FOR VALUES IN ('scenario-runs');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 FOR VALUES IN ('sweep-judge-cache');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c FOR VALUES IN ('scenario-runs-given-up');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61 FOR VALUES IN ('webhook-delivery-given-up');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f FOR VALUES IN ('webhook-delivery');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 FOR VALUES IN ('replay-given-up');
ALTER TABLE ONLY rulebench_jobs.job ATTACH PARTITION rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f FOR VALUES IN ('tool-history-retention');
INSERT INTO public.agents VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'agent-okapi', 'agent:511da319-1025-4a3c-884e-06fe58d148ac', 'Agent okapi', '', 'admin', 2, '{"instructions":"You are Agent okapi.","model":null,"pack_ids":["f948b6df-6c0b-4286-9033-529070c3e57c","67d5e013-63b8-4506-9c5e-8506354ef869"],"tool_ids":[],"agent_ids":[],"disabled_tool_ids":[]}', '{"instructions":"You are Agent okapi.","model":null,"pack_ids":["f948b6df-6c0b-4286-9033-529070c3e57c","67d5e013-63b8-4506-9c5e-8506354ef869"],"tool_ids":[],"agent_ids":[],"disabled_tool_ids":[]}', '2026-12-31 14:21:06.455+00', '2026-12-31 14:21:05.642944+00', 1);
INSERT INTO public.approvals VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-cf65-72f9-981c-06af8039f58e', '01a2cc79-cf66-7533-b067-c72d3cc8dcb2', 'mpSDSYW-3dCZnaNiHJ3kJD1qGAg8smgfefaoJkghMLA', 'mina-okapi-a134ad', true, 'asks', '[{"role":"admin"}]', NULL, '["af9f095d-73da-4562-9d88-ba3ee6d0cf7e"]', '[{"rule_id":"okapi","status":"skipped","skip_reason":"condition","conditions":[{"path":"amount","op":"gt","value":500,"result":"not_matched"}]},{"rule_id":"asks","status":"matched"}]', 'pending', NULL, '2026-12-31 14:21:04.741+00', '2027-01-01 14:21:04.741+00');
INSERT INTO public.audit_entries VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 1, '782dfce1-cbb4-4100-a566-333b81941577', '2026-12-31 14:21:09.309+00', 'evaluate', 'admin', 'Admin', 'rule', '4a608cc7-2c1a-4dce-b695-7264b56e519c', '23dbd19547b5157d9914df172ab9210bf971755d0a0c29dad0a3fef7e2528b99', 'ALLOW', '{"evaluation_id":"829a5003-472a-4870-ad4b-15766f1315c9","rule_revision":1,"rule_statement":"Never feed the okapi.","confidence":0.9,"reasoning":"Scripted ALLOW.","issue_description":"","fix_suggestion":"","locations":[],"cached":false,"usage":{"model_ids":["gemini-3.8-flash-001"],"input_tokens":100,"output_tokens":20}}', '0000000000000000000000000000000000000000000000000000000000000000', '2b37604ae895d2d8be2a43c67c863cbdd58e314de52cfd4cb15fb3c860302df2');
INSERT INTO public.audit_heads VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 1, '2b37604ae895d2d8be2a43c67c863cbdd58e314de52cfd4cb15fb3c860302df2');
INSERT INTO public.audit_inputs VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '23dbd19547b5157d9914df172ab9210bf971755d0a0c29dad0a3fef7e2528b99', '{"facts":{"animal":"okapi"}}', 28);
INSERT INTO public.call_fingerprints VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-ce15-77b5-9588-8782956c6f45', 'yDCE/UEMZ+2xbBwMJNq67Q1HosxV+0ysczBTXe4dzlZGq0VC3QR0xz7AG+xvnQVSOmjymZRBLhSvN/FUUcZWW2BtdnPWiSOtf46ZUQGt5d6L9jing0c=');
INSERT INTO public.call_fingerprints VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-cec2-7744-b6e2-c9818883e343', 'ia7/A827vRt07ZL8nI68oM+Tg3GYpkvwNQW95ezf9RmAdvx1Np9zg2tvoaUqJcUc/Y6yCMvCxEnbQtC9zl78EH1QFRI1bfWP823nrstPL20GjIqnSGc=');
INSERT INTO public.call_fingerprints VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-d019-745b-b8a1-53b5dee489ff', '20nJH7hhykC7vL79+4OlumyBnkf06k/U9SGeM3d6YuIPDaen90tYxAKvq3jHrAqPsL90vl7FQQ4Fwn6nEEUOGZQkR72uGww55ORdsif3nsdCPfsQaEc=');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-c78f-7179-b440-8ed873e55614', '*operator', 'The operator', 'operator', 'member', 'created', 'admin', 'Admin', NULL, '{"name":"Admin","role":"admin","attributes":{},"groups":[]}', '2026-12-31 14:21:02.676561+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-c7af-707c-88c7-40b9781d3ebc', '*operator', 'The operator', 'operator', 'key', 'created', '0e202341-7b52-4ace-9185-b2c235fa90fe', 'First admin key', NULL, '{"name":"First admin key","member_id":"admin","read_only":false}', '2026-12-31 14:21:02.676561+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-c7d5-773c-9442-840284cd6520', '*operator', 'The operator', 'operator', 'member', 'changed', 'admin', 'Admin', '{"sign_in_link_until":null}', '{"sign_in_link_until":"2027-01-07T14:21:02.784Z"}', '2026-12-31 14:21:02.676561+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-c917-70e4-83e9-3a74cd37fe92', 'admin', 'Admin', 'member', 'group', 'created', 'okapi', 'okapi', NULL, '{"name":"okapi","description":"","member_ids":[]}', '2026-12-31 14:21:03.110483+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-c9c3-729b-9463-b8d1cf9f5518', 'admin', 'Admin', 'member', 'member', 'created', 'mina-okapi-a134ad', 'Mina okapi', NULL, '{"name":"Mina okapi","role":"member","attributes":{"limit":5},"groups":["okapi"],"subject":"okapi"}', '2026-12-31 14:21:03.265484+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-ca51-72ca-8bf4-1897f8355462', 'admin', 'Admin', 'member', 'key', 'created', 'eb9ca435-9495-43d3-a4d0-ce9cf3436184', 'Test', NULL, '{"name":"Test","member_id":"mina-okapi-a134ad","read_only":false}', '2026-12-31 14:21:03.429965+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-caa4-721f-ba5d-ffc3afb964fb', 'admin', 'Admin', 'member', 'key', 'created', 'af9f095d-73da-4562-9d88-ba3ee6d0cf7e', 'Backend okapi', NULL, '{"name":"Backend okapi","read_only":false}', '2026-12-31 14:21:03.520844+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-caf7-73fa-86ce-3c7d0174e8c9', 'admin', 'Admin', 'member', 'member', 'changed', 'mina-okapi-a134ad', 'Mina okapi', '{"sign_in_link_until":null}', '{"sign_in_link_until":"2027-01-07T14:21:03.591Z"}', '2026-12-31 14:21:03.575642+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-cfbd-73ca-aa01-fd9bb81d7143', 'admin', 'Admin', 'member', 'settings', 'changed', 'tool-history', 'Tool History', '{"masked_paths":[]}', '{"masked_paths":["okapi"]}', '2026-12-31 14:21:04.821482+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-d0f2-73bb-aab0-61f8f4e2971d', 'admin', 'Admin', 'member', 'pack', 'created', 'f948b6df-6c0b-4286-9033-529070c3e57c', 'okapi', NULL, '{"name":"okapi","description":"","connection":{"kind":"listed"},"served":false}', '2026-12-31 14:21:05.117532+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-d295-75db-9b3f-2c446dd3c131', 'admin', 'Admin', 'member', 'pack', 'created', '67d5e013-63b8-4506-9c5e-8506354ef869', 'escalation', NULL, '{"name":"escalation","description":"","connection":{"kind":"plugin","plugin":"escalation","config":{"team":"Support"}},"served":false}', '2026-12-31 14:21:05.540772+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-d750-74bf-9e54-7bfd3c18ee55', 'admin', 'Admin', 'member', 'grant', 'created', '97e75463-d969-4132-8f16-e7cd305a79e5', 'Mina okapi on the agent Agent okapi', NULL, '{"member_id":"mina-okapi-a134ad","relation":"view"}', '2026-12-31 14:21:06.613017+00');
INSERT INTO public.changes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-e732-76bc-9bca-d6996ddf83ef', 'admin', 'Admin', 'member', 'webhook', 'created', 'fb15645c-d8e1-4b18-b405-c3916a4a630d', 'okapi', NULL, '{"name":"okapi","format":"json","events":["approval.answered"],"host":"127.0.0.1:34609"}', '2026-12-31 14:21:10.769566+00');
INSERT INTO public.gateway_notes VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '-5F8oIxeg2aESWH0KF3kS2lohKzab7E5sYw56wrG0XI', 'cancel', '2026-12-31 14:21:20.945+00');
INSERT INTO public.grants VALUES ('97e75463-d969-4132-8f16-e7cd305a79e5', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'agent', 'agent-okapi', 'mina-okapi-a134ad', NULL, 'view', '2026-12-31 14:21:06.613017+00', true);
INSERT INTO public.group_members VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'okapi', 'mina-okapi-a134ad');
INSERT INTO public.groups VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'okapi', '', '2026-12-31 14:21:03.110483+00', 2);
INSERT INTO public.idempotency_keys VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'salMcuUF8rbKaB1DLzNMB1U9mR8lMiFx6cOMIeSxW9w', 'IzSCKp8BlIGFw5Mbb_yW2cFNj8GEDFS6M885Y2AuNmw', '01a2cc79-ce15-77b5-9588-8782956c6f45');
INSERT INTO public.identities VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'https://login.example.invalid', 'okapi', 'mina-okapi-a134ad', '[]', NULL);
INSERT INTO public.judge_cache VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'ca2b30a072b115acfdefa7ccd50a2c866016f15c9ab9a396d9974016e63a0cb5', '{"answer":{"verdict":"ALLOW","confidence":0.9,"reasoning":"Scripted ALLOW.","issue_description":"","fix_suggestion":"","locations":[]},"model_ids":["gemini-3.8-flash-001"]}', '2027-01-07 14:21:09.293456+00');
INSERT INTO public.keys VALUES ('0e202341-7b52-4ace-9185-b2c235fa90fe', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'admin', 'First admin key', '9a5dccdaba3694e3551b6fcb758b76a774241de1722c446fa42b12fa84abac74', '', true, '2026-12-31 14:21:02.676561+00', NULL, NULL, NULL, false, NULL, '2026-12-31 14:21:02.875+00');
INSERT INTO public.keys VALUES ('eb9ca435-9495-43d3-a4d0-ce9cf3436184', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'mina-okapi-a134ad', 'Test', 'c5e8a0b292a22e93ef73d129c5fc8202c568485a6f97c997c30dfc3bbee959d7', 'IPZE', false, '2026-12-31 14:21:03.429965+00', NULL, NULL, NULL, false, NULL, '2026-12-31 14:21:03.697+00');
INSERT INTO public.keys VALUES ('af9f095d-73da-4562-9d88-ba3ee6d0cf7e', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', NULL, 'Backend okapi', '1bf0edbcd6c7132fa1dddd10b2a95a904942201aaf877ab7225412dcc4ed3bbc', 'z1yw', false, '2026-12-31 14:21:03.520844+00', NULL, NULL, NULL, false, NULL, '2026-12-31 14:21:04.694+00');
INSERT INTO public.kysely_migration VALUES ('0001-workspaces', '2026-12-31T14:21:01.711Z');
INSERT INTO public.kysely_migration VALUES ('0002-tool-rules', '2026-12-31T14:21:01.721Z');
INSERT INTO public.kysely_migration VALUES ('0003-catalog', '2026-12-31T14:21:01.732Z');
INSERT INTO public.kysely_migration VALUES ('0004-agents', '2026-12-31T14:21:01.736Z');
INSERT INTO public.kysely_migration VALUES ('0005-access', '2026-12-31T14:21:01.742Z');
INSERT INTO public.kysely_migration VALUES ('0006-tool-history', '2026-12-31T14:21:01.749Z');
INSERT INTO public.kysely_migration VALUES ('0007-judged-rules', '2026-12-31T14:21:01.779Z');
INSERT INTO public.kysely_migration VALUES ('0008-tool-policy', '2026-12-31T14:21:01.784Z');
INSERT INTO public.kysely_migration VALUES ('0009-simulations', '2026-12-31T14:21:01.801Z');
INSERT INTO public.kysely_migration VALUES ('0010-analysis', '2026-12-31T14:21:01.808Z');
INSERT INTO public.kysely_migration VALUES ('0011-call-fingerprints', '2026-12-31T14:21:01.819Z');
INSERT INTO public.kysely_migration VALUES ('0012-first-workspace', '2026-12-31T14:21:01.850Z');
INSERT INTO public.kysely_migration VALUES ('0013-reviewed-addresses', '2026-12-31T14:21:01.854Z');
INSERT INTO public.kysely_migration VALUES ('0014-tool-call-counts', '2026-12-31T14:21:01.867Z');
INSERT INTO public.kysely_migration VALUES ('0015-gate', '2026-12-31T14:21:01.871Z');
INSERT INTO public.kysely_migration VALUES ('0016-revisions', '2026-12-31T14:21:01.875Z');
INSERT INTO public.kysely_migration VALUES ('0017-counters-and-rule-filter', '2026-12-31T14:21:01.884Z');
INSERT INTO public.kysely_migration VALUES ('0019-memory', '2026-12-31T14:21:01.905Z');
INSERT INTO public.kysely_migration VALUES ('0020-approvals', '2026-12-31T14:21:01.920Z');
INSERT INTO public.kysely_migration VALUES ('0022-webhooks', '2026-12-31T14:21:01.947Z');
INSERT INTO public.kysely_migration VALUES ('0023-changes', '2026-12-31T14:21:01.951Z');
INSERT INTO public.kysely_migration VALUES ('0024-teams', '2026-12-31T14:21:01.956Z');
INSERT INTO public.members VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'admin', 'Admin', NULL, 'admin', '{}', '2026-12-31 14:21:02.676561+00', 1);
INSERT INTO public.members VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'mina-okapi-a134ad', 'Mina okapi', NULL, 'member', '{"limit":5}', '2026-12-31 14:21:03.265484+00', 1);
INSERT INTO public.memory_counts VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '349e765f8bb485746afb18c70e5a66f1', '01a2cc79-ce15-77b5-9588-8782956c6f45', '12ae32cb1ec02d01eda3581b127c1fee', '""', 1000000, 'remembered', 1798726864454);
INSERT INTO public.memory_counts VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '349e765f8bb485746afb18c70e5a66f1', '01a2cc79-cec2-7744-b6e2-c9818883e343', '12ae32cb1ec02d01eda3581b127c1fee', '""', 1000000, 'remembered', 1798726864578);
INSERT INTO public.memory_places VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '349e765f8bb485746afb18c70e5a66f1', 'a73205f6a25d53a7e52572a6a69cb66f', 'calls', '["admin","okapi"]', NULL, 1798726864578, NULL);
INSERT INTO public.memory_places VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '89ab6f351cec0e3e194b80a16b02a56a', '1bc2cf32fd1e75e68d045afebf7af336', 'notes', '["admin","okapi"]', NULL, 1798726864647, NULL);
INSERT INTO public.memory_values VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '89ab6f351cec0e3e194b80a16b02a56a', '12ae32cb1ec02d01eda3581b127c1fee', '""', '"okapi"', 7, '01a2cc79-cec2-7744-b6e2-c9818883e343', 'remembered', 1798726864647);
INSERT INTO public.mock_sets VALUES ('e09fe4e3-ec1b-4b24-a468-c262217576e4', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'agent-okapi', 'okapi', '[{"tool":"find_okapi","value":"okapi"}]', 1, '2026-12-31 14:21:06.942+00');
INSERT INTO public.packs VALUES ('f948b6df-6c0b-4286-9033-529070c3e57c', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'okapi', '', 'listed', '{"kind":"listed"}', '[{"id":"f948b6df-6c0b-4286-9033-529070c3e57c:find_okapi","name":"find_okapi","description":"","input_schema":{"type":"object"}}]', NULL, NULL, NULL, NULL, 1, false);
INSERT INTO public.packs VALUES ('67d5e013-63b8-4506-9c5e-8506354ef869', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'escalation', '', 'plugin', '{"kind":"plugin","plugin":"escalation","config":{"team":"Support"}}', '[{"id":"67d5e013-63b8-4506-9c5e-8506354ef869:escalate","name":"escalate","description":"Hands the conversation to a person in Support.","input_schema":{"type":"object","required":["summary"],"properties":{"summary":{"description":"What the person needs, in one line.","minLength":1,"type":"string"},"details":{"description":"What has been tried, and how to reach the person.","type":"string"},"priority":{"enum":["low","normal","high"],"type":"string"}}},"effect":"writes"}]', NULL, '2026-12-31 14:21:05.54+00', NULL, NULL, 1, false);
INSERT INTO public.plugin_records VALUES ('fb3f2173-c33b-4e81-8157-2bf85141fccd', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'escalation', '{"kind":"escalation","title":"okapi","data":{"team":"Support","priority":"normal"}}', false, '2026-12-31 14:21:08.386655+00');
INSERT INTO public.policy_tests VALUES ('7a499204-1ec6-4e4f-b043-21a0c00f3612', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '{"name":"okapi","call":{"tool":"okapi","user":{"id":"anonymous","role":"member","groups":[]},"source":"chat","params":{}},"expect":{"effect":"allow"}}', 150, '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-31 14:21:09.503359+00', 1);
INSERT INTO public.replays VALUES ('383419ad-54bf-47a6-8e0c-1a8329327fa2', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '{"version":1,"default":"allow","memory":{"calls":{"targets":[{"tool":"remembered"}],"count":true},"notes":{"targets":[{"tool":"remembered"}],"last":"result"}},"rules":[{"id":"okapi","effect":"block","conditions":[{"path":"amount","op":"gt","value":500}]},{"id":"asks","effect":"ask","targets":[{"tool":"asked"}],"approvers":[{"role":"admin"}]}]}', false, 'recorded', 1, '{}', 'done', 4, 4, '{"total":4,"unchanged":4,"flipped":0,"newly_allowed":0,"undecided":{"total":0,"masked":0,"no_answer":0,"refused":0},"by_change":[],"by_rule":[],"by_tool":[],"by_user":[],"examples":[]}', '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-31 14:21:09.713041+00');
INSERT INTO public.rule_revisions VALUES ('4a608cc7-2c1a-4dce-b695-7264b56e519c', 1, '{"tags": [], "scope": [], "status": "EFFECTIVE", "context": "", "modality": "MUST", "severity": "MEDIUM", "rationale": "", "statement": "Never feed the okapi.", "exceptions": [], "preconditions": [], "following_examples": [], "violation_examples": []}', '[]', NULL, '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-31 14:21:08.488329+00');
INSERT INTO public.rule_test_cases VALUES ('9e3274dd-c2b8-4b4a-be0f-7dc541aa415f', '4a608cc7-2c1a-4dce-b695-7264b56e519c', 1, '{"name":"okapi","input_type":"code","sample_input":"okapi","expected_verdict":"ALLOW"}', '79939e529ce17715550c41a55dd3692e57c3154e7cff9463bd0b3f9854fbab7f', 'manual', false, 1, '{"name":"okapi","expected_verdict":"ALLOW","actual_verdict":"ALLOW","passing":true,"reasoning":"Scripted ALLOW.","locations":[],"error":null,"verdicts":["ALLOW"],"unstable":false,"model_ids":["gemini-3.8-flash-001"]}', 1, '2026-12-31 14:21:08.879635+00', '2026-12-31 14:21:08.635869+00', 1);
INSERT INTO public.rule_test_results VALUES ('e0e61ead-236a-49c1-9d0d-5bdc1497d40b', 1, '9e3274dd-c2b8-4b4a-be0f-7dc541aa415f', 1, '{"name":"okapi","input_type":"code","sample_input":"okapi","expected_verdict":"ALLOW"}', '{"name":"okapi","expected_verdict":"ALLOW","actual_verdict":"ALLOW","passing":true,"reasoning":"Scripted ALLOW.","locations":[],"error":null,"verdicts":["ALLOW"],"unstable":false,"model_ids":["gemini-3.8-flash-001"]}');
INSERT INTO public.rule_test_runs VALUES ('e0e61ead-236a-49c1-9d0d-5bdc1497d40b', '4a608cc7-2c1a-4dce-b695-7264b56e519c', 1, 'finished', 1, 1, 1, 0, 0, '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-31 14:21:08.732599+00', '2026-12-31 14:21:08.802+00', '2026-12-31 14:21:08.880647+00');
INSERT INTO public.rules VALUES ('4a608cc7-2c1a-4dce-b695-7264b56e519c', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 1, '{"tags": [], "scope": [], "status": "EFFECTIVE", "context": "", "modality": "MUST", "severity": "MEDIUM", "rationale": "", "statement": "Never feed the okapi.", "exceptions": [], "preconditions": [], "following_examples": [], "violation_examples": []}', 'never feed the okapi.
', '''feed'':2A ''never'':1A ''okapi'':4A', '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-31 14:21:08.510272+00', '2026-12-31 14:21:08.510272+00');
INSERT INTO public.scenario_runs VALUES ('b4bc3e6f-601c-4d20-9ae7-5c6a25b20e21', '0f490eae-dcc9-4a4c-83a9-92da6b425cc2', 0, '343209d0-3d93-4191-85b3-168974568505', 'okapi', '{"name":"okapi","category":"","mock_set_ids":["e09fe4e3-ec1b-4b24-a468-c262217576e4"],"allow_live":["67d5e013-63b8-4506-9c5e-8506354ef869:escalate"],"run_as":null,"steps":[{"mock_set_ids":[],"criteria":[],"checks":[],"message":"[[\"find_okapi\"],[\"escalate\",{\"summary\":\"okapi\"}]]"}]}', 'passed', 1, true, '{"steps":[{"message":"[[\"find_okapi\"],[\"escalate\",{\"summary\":\"okapi\"}]]","calls":[{"tool":"find_okapi","pack":"okapi","params":{},"tool_id":"f948b6df-6c0b-4286-9033-529070c3e57c:find_okapi","outcome":"mock","answered_by":"scenario_mocks","trace":[{"step":"step_mocks","status":"no_answer","reason":"There is no mock for this tool."},{"step":"scenario_mocks","status":"answered","reason":"A mock matched.","mocks":[{"index":0,"result":"matched","conditions":[],"set":"okapi","tool":"find_okapi"}]},{"step":"allow_live","status":"not_reached","reason":"An earlier step answered."},{"step":"policy","status":"not_reached","reason":"An earlier step answered."},{"step":"default","status":"not_reached","reason":"An earlier step answered."}],"mock":{"set":"okapi","index":0,"tool":"find_okapi"},"answer":{"value":"okapi"}},{"tool":"escalate","pack":"escalation","params":{"summary":"okapi"},"tool_id":"67d5e013-63b8-4506-9c5e-8506354ef869:escalate","outcome":"live","answered_by":"allow_live","trace":[{"step":"step_mocks","status":"no_answer","reason":"There is no mock for this tool."},{"step":"scenario_mocks","status":"no_answer","reason":"There is no mock for this tool."},{"step":"allow_live","status":"answered","reason":"The scenario allows this tool to run live."},{"step":"policy","status":"not_reached","reason":"An earlier step answered."},{"step":"default","status":"not_reached","reason":"An earlier step answered."}],"answer":{"value":{"escalation_id":"fb3f2173-c33b-4e81-8157-2bf85141fccd","team":"Support"}}}],"checks":[],"criteria":[],"reply":"[\"okapi\",{\"escalation_id\":\"fb3f2173-c33b-4e81-8157-2bf85141fccd\",\"team\":\"Support\"}]"}],"unused_mocks":[],"unknown_mocks":[]}', NULL, '2026-12-31 14:21:08.025+00', '2026-12-31 14:21:08.414+00');
INSERT INTO public.scenarios VALUES ('343209d0-3d93-4191-85b3-168974568505', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'agent-okapi', 'okapi', '{"name":"okapi","category":"","mock_set_ids":["e09fe4e3-ec1b-4b24-a468-c262217576e4"],"allow_live":["67d5e013-63b8-4506-9c5e-8506354ef869:escalate"],"run_as":null,"steps":[{"mock_set_ids":[],"criteria":[],"checks":[],"message":"[[\"find_okapi\"],[\"escalate\",{\"summary\":\"okapi\"}]]"}]}', 1, '2026-12-31 14:21:07.431+00', '{"67d5e013-63b8-4506-9c5e-8506354ef869:escalate":"aa7f4dd9571c5f86"}');
INSERT INTO public.sessions VALUES ('9bac933141d6d1b138fba402569f88e5c0a4e0fe382c750043d1fcbb7696a482', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'mina-okapi-a134ad', 'eb9ca435-9495-43d3-a4d0-ce9cf3436184', '2026-12-31 14:21:03.715854+00', '2027-01-30 14:21:03.714+00');
INSERT INTO public.sign_in_links VALUES ('ee99dc6507b4aea5a49e70edf015365427b3d34ef8edb8d9ba0de4ceefde26ec', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'admin', '2027-01-07 14:21:02.784+00');
INSERT INTO public.sign_in_links VALUES ('4e6e88683fa3c10cc68ef5ed9aad929f7d48c9c8fa0d244651ecd87bf2067750', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'mina-okapi-a134ad', '2027-01-07 14:21:03.591+00');
INSERT INTO public.simulation_runs VALUES ('0f490eae-dcc9-4a4c-83a9-92da6b425cc2', '71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'agent-okapi', 1, '{"version":"draft"}', '{"agent":{"id":"agent-okapi","name":"Agent okapi","version":"draft","instructions":"You are Agent okapi.","model":null,"tool_policy_revision":1,"tools":[{"id":"67d5e013-63b8-4506-9c5e-8506354ef869:escalate","name":"escalate","description":"Hands the conversation to a person in Support.","input_schema":{"type":"object","required":["summary"],"properties":{"summary":{"description":"What the person needs, in one line.","minLength":1,"type":"string"},"details":{"description":"What has been tried, and how to reach the person.","type":"string"},"priority":{"enum":["low","normal","high"],"type":"string"}}},"kind":"plugin","source":{"id":"67d5e013-63b8-4506-9c5e-8506354ef869","name":"escalation"},"endpoint":"Connection aa7f4dd9571c5f86","effect":"writes","built_in":"simulated_success"},{"id":"f948b6df-6c0b-4286-9033-529070c3e57c:find_okapi","name":"find_okapi","description":"","input_schema":{"type":"object"},"kind":"mcp","source":{"id":"f948b6df-6c0b-4286-9033-529070c3e57c","name":"okapi"},"setting":"blocked","built_in":"blocked"}],"failed_sources":[]},"nested_agents":[],"mock_sets":{"e09fe4e3-ec1b-4b24-a468-c262217576e4":{"name":"okapi","mocks":[{"tool":"find_okapi","value":"okapi"}]}}}', '{"tool_policy_revision":1,"failed_sources":[]}', '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-31 14:21:07.678787+00');
INSERT INTO public.tool_call_counts VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 3600, '2026-12-31 14:00:00+00', 'allow', 'c09d4213-134e-49fe-96f1-7d8742b157ac', 2);
INSERT INTO public.tool_call_counts VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 60, '2026-12-31 14:21:00+00', 'allow', '736854dd-5b7c-441b-b532-f61db72c95e0', 2);
INSERT INTO public.tool_call_counts VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 3600, '2026-12-31 14:00:00+00', 'ask', '341fadeb-8f6f-4e90-8f26-9b4b078d950d', 1);
INSERT INTO public.tool_call_counts VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 60, '2026-12-31 14:21:00+00', 'ask', 'e3abcf25-e904-4f9a-9c8f-b4a68a715efd', 1);
INSERT INTO public.tool_call_counts VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 60, '2026-12-31 14:21:00+00', 'block', 'dbc96f02-a462-4dd5-ad9c-9816bb654c0d', 1);
INSERT INTO public.tool_call_counts VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 3600, '2026-12-31 14:00:00+00', 'block', '18b793e7-fc70-4e88-8db9-c05387ba58fc', 1);
INSERT INTO public.tool_calls VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-ce15-77b5-9588-8782956c6f45', '2026-12-31 14:21:04.405+00', 'remembered', 'admin', true, NULL, 'allow', 'admin', 515, '{"id":"01a2cc79-ce15-77b5-9588-8782956c6f45","time":"2026-12-31T14:21:04.405Z","tool":"remembered","user":{"id":"admin","role":"admin","groups":[],"attributes":{}},"source":"chat","params":{"password":"[masked]"},"session":"okapi","allowed":true,"effect":"allow","decided_by":"default","rule_id":null,"reason":"No rule matched, and the default allows this call.","revision":1,"is_member":true,"recorded_by":{"id":"admin","name":"Admin","kind":"member"},"masked":["password"],"masked_attributes":[],"classifiers":[]}', NULL, NULL, NULL, 'okapi');
INSERT INTO public.tool_calls VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-cec2-7744-b6e2-c9818883e343', '2026-12-31 14:21:04.578+00', 'remembered', 'admin', true, NULL, 'allow', 'admin', 588, '{"id":"01a2cc79-cec2-7744-b6e2-c9818883e343","time":"2026-12-31T14:21:04.578Z","tool":"remembered","user":{"id":"admin","role":"admin","groups":[],"attributes":{}},"source":"chat","params":{"password":"[masked]"},"session":"okapi","allowed":true,"effect":"allow","decided_by":"default","rule_id":null,"reason":"No rule matched, and the default allows this call.","revision":1,"is_member":true,"recorded_by":{"id":"admin","name":"Admin","kind":"member"},"masked":["password"],"masked_attributes":[],"classifiers":[]}', '{"status":"succeeded","result":"okapi","time":"2026-12-31T14:21:04.660Z"}', NULL, NULL, 'okapi');
INSERT INTO public.tool_calls VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-cf66-7533-b067-c72d3cc8dcb2', '2026-12-31 14:21:04.742+00', 'asked', 'mina-okapi-a134ad', true, NULL, 'ask', 'af9f095d-73da-4562-9d88-ba3ee6d0cf7e', 674, '{"id":"01a2cc79-cf66-7533-b067-c72d3cc8dcb2","time":"2026-12-31T14:21:04.742Z","tool":"asked","user":{"id":"mina-okapi-a134ad","role":"member","groups":["okapi"],"attributes":{"limit":5}},"source":"chat","params":{},"allowed":false,"effect":"ask","decided_by":"rule","rule_id":"asks","reason":"The rule \"asks\" asks for approval of this call.","approvers":[{"role":"admin"}],"revision":1,"is_member":true,"recorded_by":{"id":"af9f095d-73da-4562-9d88-ba3ee6d0cf7e","name":"Backend okapi","kind":"service"},"approval":{"id":"01a2cc79-cf65-72f9-981c-06af8039f58e","status":"pending","expires_at":"2027-01-01T14:21:04.741Z"},"masked":[],"masked_attributes":[],"classifiers":[]}', NULL, NULL, 'asks', NULL);
INSERT INTO public.tool_calls VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-d019-745b-b8a1-53b5dee489ff', '2026-12-31 14:21:04.921+00', 'okapi', 'admin', true, NULL, 'block', 'admin', 575, '{"id":"01a2cc79-d019-745b-b8a1-53b5dee489ff","time":"2026-12-31T14:21:04.921Z","tool":"okapi","user":{"id":"admin","role":"admin","groups":[],"attributes":{}},"source":"chat","params":{"amount":900,"password":"[masked]","odd":"\u0000\ud800 é😀\n\\"},"allowed":false,"effect":"block","decided_by":"rule","rule_id":"okapi","reason":"The rule \"okapi\" blocks this call.","revision":1,"is_member":true,"recorded_by":{"id":"admin","name":"Admin","kind":"member"},"masked":["password"],"masked_attributes":[],"classifiers":[]}', '{"status":"not_run","time":"2026-12-31T14:21:05.003Z"}', NULL, 'okapi', NULL);
INSERT INTO public.tool_history_settings VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', NULL, '["okapi"]', 1);
INSERT INTO public.tool_policies VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'agent-okapi', 1, '[{"tool_id":"f948b6df-6c0b-4286-9033-529070c3e57c:find_okapi","value":"blocked","reviewed_hash":"49373e913df78ac0b89d637855d3c909ed1d333d274cf2db34494917ded95347","reviewed":{"name":"find_okapi","description":"","input_schema":{"type":"object"},"kind":"mcp","source":{"id":"f948b6df-6c0b-4286-9033-529070c3e57c","name":"okapi"}}}]');
INSERT INTO public.tool_policy_revisions VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'agent-okapi', 1, '[{"tool_id":"f948b6df-6c0b-4286-9033-529070c3e57c:find_okapi","before":null,"after":"blocked","text":"find_okapi: Not reviewed (Blocked) → Blocked"}]', '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-31 14:21:06.148094+00');
INSERT INTO public.tool_rule_revisions VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 1, '{"version":1,"default":"allow","memory":{"calls":{"targets":[{"tool":"remembered"}],"count":true},"notes":{"targets":[{"tool":"remembered"}],"last":"result"}},"rules":[{"id":"okapi","effect":"block","conditions":[{"path":"amount","op":"gt","value":500}]},{"id":"asks","effect":"ask","targets":[{"tool":"asked"}],"approvers":[{"role":"admin"}]}]}', '{"memory":[{"name":"calls","change":"added","starts_empty":true},{"name":"notes","change":"added","starts_empty":true}],"default":{"from":"block","to":"allow"},"added":["okapi","asks"],"removed":[],"edited":[],"reordered":false}', NULL, '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-31 14:21:03.78427+00');
INSERT INTO public.unsettled_calls VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', '01a2cc79-ce15-77b5-9588-8782956c6f45', 'r2uE7viqez/+j1mlysKSOVqqPxjTIikUw5gV3793BGS8HzBVHEIwoyBKJKDVq1hlWXSTJUA0bnw1+HRDTvEslXF//gF/T6dFPL5gtidOnrzsAgsbzX624vMuGBOX4vJzYMgLgTBkQrO3dpwMAQLH/6m6qgJEm+t8Zu2dtwPLmnvkXu8FK5x1WB/agOMYPVtsTRxqME66r/V9d/mNnOhwy24PQVYAc9jA3Ceq+zAhmTdV+Lp4Nw9PiBkwzcY=');
INSERT INTO public.webhook_deliveries VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'fb15645c-d8e1-4b18-b405-c3916a4a630d', '01a2cc79-e776-7589-bb8f-ed9f6b470053', 'test', NULL, NULL, 'failed', 1, 'Rulebench may not connect to 127.0.0.1:34609. To allow it, add 127.0.0.1:34609 to RULEBENCH_OUTBOUND_HOSTS and restart the server.', '2026-12-31 14:21:10.903615+00', '2026-12-31 14:21:10.906+00');
INSERT INTO public.webhooks VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'fb15645c-d8e1-4b18-b405-c3916a4a630d', 'okapi', 'json', '["approval.answered"]', 'http://127.0.0.1:34609/', 'whsec_vnPwMsJNFakQivaYUzjXONSVyDPKnUiss4xyczW3wYM=', 'http://127.0.0.1:34609', 1, '2026-12-31 14:21:10.769566+00');
INSERT INTO public.workspaces VALUES ('71e638c3-1543-4bdb-9f7e-6bbc40dc5740', 'My workspace', true, 11, '2026-12-31 14:21:02.676561+00', true, 1);
INSERT INTO rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 VALUES ('81fbadf8-206c-45df-b89f-7ad0ba7f45f0', 'replay-expiry', 0, '{}', 'completed', 3, 0, 1, true, '2026-12-31 14:21:02.753528+00', '2026-12-31 14:21:02.781507+00', NULL, '2026-12-31 14:00:00', '00:15:00', '2026-12-31 14:21:02.753528+00', '2026-12-31 14:21:02.941537+00', '2027-01-14 14:21:02.753528+00', NULL, NULL, 'standard');
INSERT INTO rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f VALUES ('8899c01e-4f78-4495-853d-9e6eeaec629c', 'replay', 0, '{"replay_id": "383419ad-54bf-47a6-8e0c-1a8329327fa2", "workspace_id": "71e638c3-1543-4bdb-9f7e-6bbc40dc5740"}', 'completed', 3, 0, 1, true, '2026-12-31 14:21:09.685445+00', '2026-12-31 14:21:10.145494+00', NULL, NULL, '00:15:00', '2026-12-31 14:21:09.685445+00', '2026-12-31 14:21:10.791715+00', '2027-01-14 14:21:09.685445+00', NULL, 'replay-given-up', 'standard');
INSERT INTO rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 VALUES ('3f2dbd84-4b42-4fb9-bc7f-f1d87a204279', 'rule-test-case', 0, '{"run_id": "e0e61ead-236a-49c1-9d0d-5bdc1497d40b", "position": 1, "workspace_id": "71e638c3-1543-4bdb-9f7e-6bbc40dc5740"}', 'completed', 3, 0, 1, true, '2026-12-31 14:21:08.722314+00', '2026-12-31 14:21:08.783817+00', NULL, NULL, '00:15:00', '2026-12-31 14:21:08.722314+00', '2026-12-31 14:21:09.071641+00', '2027-01-14 14:21:08.722314+00', NULL, 'rule-test-case-given-up', 'standard');
INSERT INTO rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7 VALUES ('4faed863-77bf-45d9-b99f-a70d00a82fe5', 'memory-expiry', 0, '{}', 'completed', 3, 0, 1, true, '2026-12-31 14:21:02.779698+00', '2026-12-31 14:21:02.786796+00', NULL, '2026-12-31 14:20:00', '00:15:00', '2026-12-31 14:21:02.779698+00', '2026-12-31 14:21:03.035845+00', '2027-01-14 14:21:02.779698+00', NULL, NULL, 'standard');
INSERT INTO rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f VALUES ('a18f944c-9427-4266-b091-647ae47b5b2c', 'scenario-runs', 0, '{"id": "b4bc3e6f-601c-4d20-9ae7-5c6a25b20e21", "workspace_id": "71e638c3-1543-4bdb-9f7e-6bbc40dc5740"}', 'completed', 3, 0, 1, true, '2026-12-31 14:21:07.678787+00', '2026-12-31 14:21:08.005468+00', NULL, NULL, '00:15:00', '2026-12-31 14:21:07.678787+00', '2026-12-31 14:21:08.525471+00', '2027-01-14 14:21:07.678787+00', NULL, 'scenario-runs-given-up', 'standard');
INSERT INTO rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 VALUES ('265b88b8-6702-4408-99bd-7e5fb52d2ebf', 'sweep-judge-cache', 0, '{}', 'completed', 3, 0, 1, true, '2026-12-31 14:21:02.712464+00', '2026-12-31 14:21:02.753523+00', NULL, '2026-12-31 12:00:00', '00:15:00', '2026-12-31 14:21:02.712464+00', '2026-12-31 14:21:02.881815+00', '2027-01-14 14:21:02.712464+00', NULL, NULL, 'standard');
INSERT INTO rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f VALUES ('e37e5b54-bd25-45a5-a065-8f62dafbce28', 'tool-history-retention', 0, '{}', 'completed', 3, 0, 1, true, '2026-12-31 14:21:02.674065+00', '2026-12-31 14:21:02.702966+00', NULL, '2026-12-31 14:00:00', '00:00:20', '2026-12-31 14:21:02.674065+00', '2026-12-31 14:21:02.851979+00', '2027-01-14 14:21:02.674065+00', NULL, NULL, 'standard');
INSERT INTO rulebench_jobs.queue VALUES ('tool-history-retention', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('rule-test-case', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('rule-test-case-given-up', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('sweep-judge-cache', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('scenario-runs', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('scenario-runs-given-up', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('replay', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('replay-given-up', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('replay-expiry', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('memory-expiry', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('webhook-delivery', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.queue VALUES ('webhook-delivery-given-up', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61', '2026-12-31 14:21:01.994441+00', '2026-12-31 14:21:01.994441+00');
INSERT INTO rulebench_jobs.version VALUES (24, NULL, NULL, NULL);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_workspace_id_call_digest_key UNIQUE (workspace_id, call_digest);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (workspace_id, sequence);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_workspace_id_id_key UNIQUE (workspace_id, id);
ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.audit_inputs
    ADD CONSTRAINT audit_inputs_pkey PRIMARY KEY (workspace_id, input_hash);
ALTER TABLE ONLY public.call_fingerprints
    ADD CONSTRAINT call_fingerprints_pkey PRIMARY KEY (workspace_id, call_id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.gateway_notes
    ADD CONSTRAINT gateway_notes_pkey PRIMARY KEY (workspace_id, address);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_pkey PRIMARY KEY (workspace_id, member_id, group_name);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (workspace_id, name);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (workspace_id, key_hash);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (workspace_id, issuer, subject);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_workspace_id_member_id_issuer_key UNIQUE (workspace_id, member_id, issuer);
ALTER TABLE ONLY public.judge_cache
    ADD CONSTRAINT judge_cache_pkey PRIMARY KEY (workspace_id, key);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.memory_counts
    ADD CONSTRAINT memory_counts_pkey PRIMARY KEY (workspace_id, place_id, call_id);
ALTER TABLE ONLY public.memory_places
    ADD CONSTRAINT memory_places_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.memory_values
    ADD CONSTRAINT memory_values_pkey PRIMARY KEY (workspace_id, place_id, key_id);
ALTER TABLE ONLY public.mock_sets
    ADD CONSTRAINT mock_sets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.mock_sets
    ADD CONSTRAINT mock_sets_workspace_id_agent_id_name_key UNIQUE (workspace_id, agent_id, name);
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.plugin_records
    ADD CONSTRAINT plugin_records_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.policy_tests
    ADD CONSTRAINT policy_tests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rule_revisions
    ADD CONSTRAINT rule_revisions_pkey PRIMARY KEY (rule_id, revision);
ALTER TABLE ONLY public.rule_test_cases
    ADD CONSTRAINT rule_test_cases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rule_test_cases
    ADD CONSTRAINT rule_test_cases_rule_id_position_key UNIQUE (rule_id, "position");
ALTER TABLE ONLY public.rule_test_results
    ADD CONSTRAINT rule_test_results_pkey PRIMARY KEY (run_id, "position");
ALTER TABLE ONLY public.rule_test_runs
    ADD CONSTRAINT rule_test_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scenario_runs
    ADD CONSTRAINT scenario_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scenario_runs
    ADD CONSTRAINT scenario_runs_run_id_position_key UNIQUE (run_id, "position");
ALTER TABLE ONLY public.scenarios
    ADD CONSTRAINT scenarios_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scenarios
    ADD CONSTRAINT scenarios_workspace_id_agent_id_name_key UNIQUE (workspace_id, agent_id, name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash, workspace_id);
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.simulation_runs
    ADD CONSTRAINT simulation_runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.simulation_runs
    ADD CONSTRAINT simulation_runs_workspace_id_agent_id_number_key UNIQUE (workspace_id, agent_id, number);
ALTER TABLE ONLY public.tool_call_counts
    ADD CONSTRAINT tool_call_counts_pkey PRIMARY KEY (workspace_id, seconds, start, effect, part);
ALTER TABLE ONLY public.tool_calls
    ADD CONSTRAINT tool_calls_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.tool_history_settings
    ADD CONSTRAINT tool_history_settings_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.tool_policies
    ADD CONSTRAINT tool_policies_pkey PRIMARY KEY (workspace_id, agent_id);
ALTER TABLE ONLY public.tool_policy_revisions
    ADD CONSTRAINT tool_policy_revisions_pkey PRIMARY KEY (workspace_id, agent_id, revision);
ALTER TABLE ONLY public.tool_rule_revisions
    ADD CONSTRAINT tool_rule_revisions_pkey PRIMARY KEY (workspace_id, revision);
ALTER TABLE ONLY public.unsettled_calls
    ADD CONSTRAINT unsettled_calls_pkey PRIMARY KEY (workspace_id, call_id);
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (workspace_id, webhook_id, id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rulebench_jobs.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152
    ADD CONSTRAINT j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f
    ADD CONSTRAINT j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be
    ADD CONSTRAINT j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381
    ADD CONSTRAINT j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7
    ADD CONSTRAINT j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f
    ADD CONSTRAINT j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20
    ADD CONSTRAINT j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c
    ADD CONSTRAINT j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61
    ADD CONSTRAINT j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f
    ADD CONSTRAINT ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01
    ADD CONSTRAINT jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f
    ADD CONSTRAINT jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY rulebench_jobs.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY rulebench_jobs.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY rulebench_jobs.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY rulebench_jobs.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
CREATE INDEX approvals_workspace_id_call_id_idx ON public.approvals USING btree (workspace_id, call_id);
CREATE INDEX approvals_workspace_id_expires_at_idx ON public.approvals USING btree (workspace_id, expires_at) WHERE (status = 'pending'::text);
CREATE INDEX audit_entries_workspace_id_resource_id_sequence_idx ON public.audit_entries USING btree (workspace_id, resource_id, sequence);
CREATE INDEX gateway_notes_expires_at_idx ON public.gateway_notes USING btree (expires_at);
CREATE INDEX grants_workspace_id_idx ON public.grants USING btree (workspace_id);
CREATE INDEX idempotency_keys_workspace_id_call_id_idx ON public.idempotency_keys USING btree (workspace_id, call_id);
CREATE INDEX judge_cache_expires_at_idx ON public.judge_cache USING btree (expires_at);
CREATE INDEX keys_workspace_id_idx ON public.keys USING btree (workspace_id);
CREATE INDEX memory_counts_workspace_id_place_id_key_id_time_idx ON public.memory_counts USING btree (workspace_id, place_id, key_id, "time");
CREATE UNIQUE INDEX packs_by_name ON public.packs USING btree (workspace_id, name) WHERE (removed_at IS NULL);
CREATE INDEX packs_by_workspace ON public.packs USING btree (workspace_id);
CREATE INDEX plugin_records_workspace_id_done_created_at_idx ON public.plugin_records USING btree (workspace_id, done, created_at);
CREATE INDEX policy_tests_workspace_id_created_at_idx ON public.policy_tests USING btree (workspace_id, created_at);
CREATE INDEX replays_workspace_id_created_at_idx ON public.replays USING btree (workspace_id, created_at);
CREATE INDEX rule_test_runs_rule_id_created_at_idx ON public.rule_test_runs USING btree (rule_id, created_at);
CREATE INDEX rules_workspace_id_created_at_idx ON public.rules USING btree (workspace_id, created_at);
CREATE INDEX tool_calls_workspace_id_agent_id_id_idx ON public.tool_calls USING btree (workspace_id, agent_id, id) WHERE (agent_id IS NOT NULL);
CREATE INDEX tool_calls_workspace_id_effect_id_idx ON public.tool_calls USING btree (workspace_id, effect, id);
CREATE INDEX tool_calls_workspace_id_rule_id_id_idx ON public.tool_calls USING btree (workspace_id, rule_id, id) WHERE (rule_id IS NOT NULL);
CREATE INDEX tool_calls_workspace_id_session_id_idx ON public.tool_calls USING btree (workspace_id, session, id) WHERE (session IS NOT NULL);
CREATE INDEX tool_calls_workspace_id_tool_id_idx ON public.tool_calls USING btree (workspace_id, tool, id);
CREATE INDEX tool_calls_workspace_id_user_id_id_idx ON public.tool_calls USING btree (workspace_id, user_id, id);
CREATE INDEX archive_i1 ON rulebench_jobs.archive USING btree (archived_on);
CREATE UNIQUE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i1 ON rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i2 ON rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i3 ON rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i4 ON rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i5 ON rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i1 ON rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i2 ON rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i3 ON rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i4 ON rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i5 ON rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i1 ON rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i2 ON rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i3 ON rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i4 ON rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i5 ON rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i1 ON rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i2 ON rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i3 ON rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i4 ON rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i5 ON rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7_i1 ON rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7_i2 ON rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7_i3 ON rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7_i4 ON rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7_i5 ON rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i1 ON rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i2 ON rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i3 ON rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i4 ON rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i5 ON rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i1 ON rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i2 ON rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i3 ON rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i4 ON rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i5 ON rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i1 ON rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i2 ON rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i3 ON rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i4 ON rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i5 ON rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61_i1 ON rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61_i2 ON rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61_i3 ON rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61_i4 ON rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61_i5 ON rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f_i1 ON rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f_i2 ON rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f_i3 ON rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f_i4 ON rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f_i5 ON rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i1 ON rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i2 ON rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i3 ON rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i4 ON rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i5 ON rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
CREATE UNIQUE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i1 ON rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::rulebench_jobs.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i2 ON rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::rulebench_jobs.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i3 ON rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::rulebench_jobs.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i4 ON rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::rulebench_jobs.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i5 ON rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::rulebench_jobs.job_state);
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_pkey;
ALTER INDEX rulebench_jobs.job_pkey ATTACH PARTITION rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_pkey;
CREATE TRIGGER count_deleted AFTER DELETE ON public.tool_calls REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_tool_calls();
CREATE TRIGGER count_inserted AFTER INSERT ON public.tool_calls REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_tool_calls();
CREATE TRIGGER count_updated AFTER UPDATE OF workspace_id, "time", effect ON public.tool_calls FOR EACH ROW EXECUTE FUNCTION public.count_tool_calls();
CREATE TRIGGER mark_first_workspace AFTER INSERT ON public.workspaces REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.mark_first_workspace();
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_owner_id_fkey FOREIGN KEY (workspace_id, owner_id) REFERENCES public.members(workspace_id, id) ON DELETE SET NULL (owner_id);
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_workspace_id_call_id_fkey FOREIGN KEY (workspace_id, call_id) REFERENCES public.tool_calls(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.approvals
    ADD CONSTRAINT approvals_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_inputs
    ADD CONSTRAINT audit_inputs_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.call_fingerprints
    ADD CONSTRAINT call_fingerprints_workspace_id_call_id_fkey FOREIGN KEY (workspace_id, call_id) REFERENCES public.tool_calls(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.gateway_notes
    ADD CONSTRAINT gateway_notes_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_workspace_id_group_name_fkey FOREIGN KEY (workspace_id, group_name) REFERENCES public.groups(workspace_id, name) ON DELETE CASCADE;
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_workspace_id_member_id_fkey FOREIGN KEY (workspace_id, member_id) REFERENCES public.members(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_workspace_id_group_name_fkey FOREIGN KEY (workspace_id, group_name) REFERENCES public.groups(workspace_id, name) ON DELETE CASCADE;
ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_workspace_id_member_id_fkey FOREIGN KEY (workspace_id, member_id) REFERENCES public.members(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_workspace_id_call_id_fkey FOREIGN KEY (workspace_id, call_id) REFERENCES public.tool_calls(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_workspace_id_member_id_fkey FOREIGN KEY (workspace_id, member_id) REFERENCES public.members(workspace_id, id) ON DELETE SET NULL (member_id);
ALTER TABLE ONLY public.judge_cache
    ADD CONSTRAINT judge_cache_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_workspace_id_member_id_fkey FOREIGN KEY (workspace_id, member_id) REFERENCES public.members(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_counts
    ADD CONSTRAINT memory_counts_workspace_id_place_id_fkey FOREIGN KEY (workspace_id, place_id) REFERENCES public.memory_places(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_places
    ADD CONSTRAINT memory_places_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memory_values
    ADD CONSTRAINT memory_values_workspace_id_place_id_fkey FOREIGN KEY (workspace_id, place_id) REFERENCES public.memory_places(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.mock_sets
    ADD CONSTRAINT mock_sets_workspace_id_agent_id_fkey FOREIGN KEY (workspace_id, agent_id) REFERENCES public.agents(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.plugin_records
    ADD CONSTRAINT plugin_records_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.policy_tests
    ADD CONSTRAINT policy_tests_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.replays
    ADD CONSTRAINT replays_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_revisions
    ADD CONSTRAINT rule_revisions_rule_id_fkey FOREIGN KEY (rule_id) REFERENCES public.rules(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_test_cases
    ADD CONSTRAINT rule_test_cases_rule_id_fkey FOREIGN KEY (rule_id) REFERENCES public.rules(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_test_results
    ADD CONSTRAINT rule_test_results_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.rule_test_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_test_runs
    ADD CONSTRAINT rule_test_runs_rule_id_fkey FOREIGN KEY (rule_id) REFERENCES public.rules(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scenario_runs
    ADD CONSTRAINT scenario_runs_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.simulation_runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.scenarios
    ADD CONSTRAINT scenarios_workspace_id_agent_id_fkey FOREIGN KEY (workspace_id, agent_id) REFERENCES public.agents(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.keys(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_workspace_id_member_id_fkey FOREIGN KEY (workspace_id, member_id) REFERENCES public.members(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_workspace_id_member_id_fkey FOREIGN KEY (workspace_id, member_id) REFERENCES public.members(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.simulation_runs
    ADD CONSTRAINT simulation_runs_workspace_id_agent_id_fkey FOREIGN KEY (workspace_id, agent_id) REFERENCES public.agents(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tool_call_counts
    ADD CONSTRAINT tool_call_counts_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tool_calls
    ADD CONSTRAINT tool_calls_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tool_history_settings
    ADD CONSTRAINT tool_history_settings_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tool_policies
    ADD CONSTRAINT tool_policies_workspace_id_agent_id_fkey FOREIGN KEY (workspace_id, agent_id) REFERENCES public.agents(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tool_policy_revisions
    ADD CONSTRAINT tool_policy_revisions_workspace_id_agent_id_fkey FOREIGN KEY (workspace_id, agent_id) REFERENCES public.agents(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tool_rule_revisions
    ADD CONSTRAINT tool_rule_revisions_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.unsettled_calls
    ADD CONSTRAINT unsettled_calls_workspace_id_call_id_fkey FOREIGN KEY (workspace_id, call_id) REFERENCES public.tool_calls(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.unsettled_calls
    ADD CONSTRAINT unsettled_calls_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_workspace_id_webhook_id_fkey FOREIGN KEY (workspace_id, webhook_id) REFERENCES public.webhooks(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j4599df1021f1ba2c0d756b2fa9e873ed49a66842388d9f4c03d4d9c7
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.j920de7abf29bd1ac4b7f812537ab11f4d4348c4311d7d8cf4af42a61
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.ja3531bb176c4e3895371150251f0cbafb2e4c39078197789fd65de9f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY rulebench_jobs.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES rulebench_jobs.queue(name);
ALTER TABLE ONLY rulebench_jobs.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY rulebench_jobs.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES rulebench_jobs.queue(name) ON DELETE CASCADE;
