SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION pgboss.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO pgboss.queue (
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
      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE pgboss.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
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
CREATE TABLE pgboss.queue (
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
CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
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
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
CREATE TABLE public.grants (
    id text NOT NULL,
    workspace_id text NOT NULL,
    resource_type text NOT NULL,
    resource_id text NOT NULL,
    member_id text,
    group_name text,
    relation text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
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
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
    revoked_at timestamp with time zone
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.members (
    workspace_id text NOT NULL,
    id text NOT NULL,
    name text NOT NULL,
    email text,
    role text NOT NULL,
    attributes json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT members_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'member'::text])))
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
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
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
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
    updated_at timestamp with time zone DEFAULT now() NOT NULL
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
    outcome json
);
CREATE TABLE public.tool_history_settings (
    workspace_id text NOT NULL,
    retention_days integer,
    masked_paths json NOT NULL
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
CREATE TABLE public.workspaces (
    id text NOT NULL,
    name text NOT NULL,
    mocks_enabled boolean DEFAULT true NOT NULL,
    epoch bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 FOR VALUES IN ('replay-expiry');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f FOR VALUES IN ('replay');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be FOR VALUES IN ('rule-test-case-given-up');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 FOR VALUES IN ('rule-test-case');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f FOR VALUES IN ('scenario-runs');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 FOR VALUES IN ('sweep-judge-cache');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c FOR VALUES IN ('scenario-runs-given-up');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 FOR VALUES IN ('replay-given-up');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f FOR VALUES IN ('tool-history-retention');
INSERT INTO pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 VALUES ('021e01ee-b267-44ea-a0ad-f17d8874d0c5', 'replay-expiry', 0, '{}', 'completed', 3, 0, 1, true, '2026-12-25 09:49:07.914227+00', '2026-12-25 09:49:07.951753+00', NULL, '2026-12-25 09:00:00', '00:15:00', '2026-12-25 09:49:07.914227+00', '2026-12-25 09:49:08.007351+00', '2027-01-08 09:49:07.914227+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f VALUES ('20f1aaf9-75be-4ad6-aa06-b39d69c640c9', 'replay', 0, '{"replay_id": "fef8bcf1-13f5-41d5-9c8a-3968f7f4430b", "workspace_id": "c350af82-9491-4b40-b31e-82134317f515"}', 'completed', 3, 0, 1, true, '2026-12-25 09:49:15.37103+00', '2026-12-25 09:49:15.52897+00', NULL, NULL, '00:15:00', '2026-12-25 09:49:15.37103+00', '2026-12-25 09:49:15.701377+00', '2027-01-08 09:49:15.37103+00', NULL, 'replay-given-up', 'standard');
INSERT INTO pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 VALUES ('b7b96326-fbac-4d4a-ac74-89236c1762a9', 'rule-test-case', 0, '{"run_id": "2613b5cc-cc8e-45f9-8afb-292f5aa4bf83", "position": 1, "workspace_id": "c350af82-9491-4b40-b31e-82134317f515"}', 'completed', 3, 0, 1, true, '2026-12-25 09:49:14.66349+00', '2026-12-25 09:49:14.697686+00', NULL, NULL, '00:15:00', '2026-12-25 09:49:14.66349+00', '2026-12-25 09:49:14.77565+00', '2027-01-08 09:49:14.66349+00', NULL, 'rule-test-case-given-up', 'standard');
INSERT INTO pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f VALUES ('9c483cc6-abe1-4b63-b8a2-b5d96ecff6c6', 'scenario-runs', 0, '{"id": "2356a3a8-1a91-49e0-add2-a60e1cc72c84", "workspace_id": "c350af82-9491-4b40-b31e-82134317f515"}', 'completed', 3, 0, 1, true, '2026-12-25 09:49:13.577837+00', '2026-12-25 09:49:13.846393+00', NULL, NULL, '00:15:00', '2026-12-25 09:49:13.577837+00', '2026-12-25 09:49:14.347332+00', '2027-01-08 09:49:13.577837+00', NULL, 'scenario-runs-given-up', 'standard');
INSERT INTO pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 VALUES ('b2d1e0d0-4774-4b24-9b9c-7c767d1c74d1', 'sweep-judge-cache', 0, '{}', 'completed', 3, 0, 1, true, '2026-12-25 09:49:07.819335+00', '2026-12-25 09:49:07.845807+00', NULL, '2026-12-25 06:00:00', '00:15:00', '2026-12-25 09:49:07.819335+00', '2026-12-25 09:49:07.890895+00', '2027-01-08 09:49:07.819335+00', NULL, NULL, 'standard');
INSERT INTO pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f VALUES ('6b38ebf4-87bf-4dfb-a30b-eb461ac46d82', 'tool-history-retention', 0, '{}', 'completed', 3, 0, 1, true, '2026-12-25 09:49:07.788694+00', '2026-12-25 09:49:07.812912+00', NULL, '2026-12-25 09:00:00', '00:15:00', '2026-12-25 09:49:07.788694+00', '2026-12-25 09:49:07.903385+00', '2027-01-08 09:49:07.788694+00', NULL, NULL, 'standard');
INSERT INTO pgboss.queue VALUES ('tool-history-retention', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f', '2026-12-25 09:49:06.748949+00', '2026-12-25 09:49:06.748949+00');
INSERT INTO pgboss.queue VALUES ('rule-test-case', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381', '2026-12-25 09:49:06.78307+00', '2026-12-25 09:49:06.78307+00');
INSERT INTO pgboss.queue VALUES ('rule-test-case-given-up', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be', '2026-12-25 09:49:06.808688+00', '2026-12-25 09:49:06.808688+00');
INSERT INTO pgboss.queue VALUES ('sweep-judge-cache', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20', '2026-12-25 09:49:06.852459+00', '2026-12-25 09:49:06.852459+00');
INSERT INTO pgboss.queue VALUES ('scenario-runs', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f', '2026-12-25 09:49:06.872147+00', '2026-12-25 09:49:06.872147+00');
INSERT INTO pgboss.queue VALUES ('scenario-runs-given-up', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c', '2026-12-25 09:49:06.907623+00', '2026-12-25 09:49:06.907623+00');
INSERT INTO pgboss.queue VALUES ('replay', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f', '2026-12-25 09:49:06.938308+00', '2026-12-25 09:49:06.938308+00');
INSERT INTO pgboss.queue VALUES ('replay-given-up', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01', '2026-12-25 09:49:06.964758+00', '2026-12-25 09:49:06.964758+00');
INSERT INTO pgboss.queue VALUES ('replay-expiry', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152', '2026-12-25 09:49:06.996119+00', '2026-12-25 09:49:06.996119+00');
INSERT INTO pgboss.version VALUES (24, NULL, NULL, NULL);
INSERT INTO public.agents VALUES ('c350af82-9491-4b40-b31e-82134317f515', 'agent-okapi', 'agent:2cdc7aad-2ba7-4470-bede-dac94e32bddd', 'Agent okapi', '', 'admin', 2, '{"instructions":"You are Agent okapi.","model":null,"pack_ids":["36995ff0-6387-4c98-b903-5a52316d6e1d","23f8c3e1-582d-42ee-94d9-6c278bdf86ff"],"tool_ids":[],"agent_ids":[],"disabled_tool_ids":[]}', '{"instructions":"You are Agent okapi.","model":null,"pack_ids":["36995ff0-6387-4c98-b903-5a52316d6e1d","23f8c3e1-582d-42ee-94d9-6c278bdf86ff"],"tool_ids":[],"agent_ids":[],"disabled_tool_ids":[]}', '2026-12-25 09:49:11.947+00', '2026-12-25 09:49:11.118289+00');
INSERT INTO public.audit_entries VALUES ('c350af82-9491-4b40-b31e-82134317f515', 1, '48a432cc-794a-4e15-bf03-e20e9d6fc6d9', '2026-12-25 09:49:15.073+00', 'evaluate', 'admin', 'Admin', 'rule', 'c4790553-4edc-4736-818b-3d08b6e93000', '23dbd19547b5157d9914df172ab9210bf971755d0a0c29dad0a3fef7e2528b99', 'ALLOW', '{"evaluation_id":"d716c2fa-6d1c-4623-ba75-eb5d98674588","rule_revision":1,"rule_statement":"Never feed the okapi.","confidence":0.9,"reasoning":"Scripted ALLOW.","issue_description":"","fix_suggestion":"","locations":[],"cached":false,"usage":{"model_ids":["gemini-3.8-flash-001"],"input_tokens":100,"output_tokens":20}}', '0000000000000000000000000000000000000000000000000000000000000000', '1b4b37625b458a1408cc1aeaca5bff9a4e1e83891ee52e7efbe22a8d97ac9a6f');
INSERT INTO public.audit_heads VALUES ('c350af82-9491-4b40-b31e-82134317f515', 1, '1b4b37625b458a1408cc1aeaca5bff9a4e1e83891ee52e7efbe22a8d97ac9a6f');
INSERT INTO public.audit_inputs VALUES ('c350af82-9491-4b40-b31e-82134317f515', '23dbd19547b5157d9914df172ab9210bf971755d0a0c29dad0a3fef7e2528b99', '{"facts":{"animal":"okapi"}}', 28);
INSERT INTO public.grants VALUES ('d92ba386-fe11-427c-b671-4137fcf1ac96', 'c350af82-9491-4b40-b31e-82134317f515', 'agent', 'agent-okapi', 'mina-okapi-c92d2e', NULL, 'view', '2026-12-25 09:49:12.087351+00');
INSERT INTO public.group_members VALUES ('c350af82-9491-4b40-b31e-82134317f515', 'okapi', 'mina-okapi-c92d2e');
INSERT INTO public.groups VALUES ('c350af82-9491-4b40-b31e-82134317f515', 'okapi', '', '2026-12-25 09:49:08.261745+00');
INSERT INTO public.judge_cache VALUES ('c350af82-9491-4b40-b31e-82134317f515', '6820d89550969d3e6f8b6afd0ddd77ff1ae9270d9248cf9ba795d3ed5ab90ab1', '{"answer":{"verdict":"ALLOW","confidence":0.9,"reasoning":"Scripted ALLOW.","issue_description":"","fix_suggestion":"","locations":[]},"model_ids":["gemini-3.8-flash-001"]}', '2027-01-01 09:49:15.054108+00');
INSERT INTO public.keys VALUES ('3e3f558b-d6d3-44c0-94ba-5fe636a4ff1f', 'c350af82-9491-4b40-b31e-82134317f515', 'admin', 'First admin key', '9a5dccdaba3694e3551b6fcb758b76a774241de1722c446fa42b12fa84abac74', '', true, '2026-12-25 09:49:07.775349+00', NULL);
INSERT INTO public.keys VALUES ('402a454b-ce8c-4755-a1e7-f3638277dd3c', 'c350af82-9491-4b40-b31e-82134317f515', 'mina-okapi-c92d2e', 'Test', 'fd49027e7c901c0fb3831968cb4f453e24c60d0eb974dbd6e3ee73c94829b796', 'VMAw', false, '2026-12-25 09:49:09.005261+00', NULL);
INSERT INTO public.keys VALUES ('6fafaa9e-3c52-4d6e-989d-75c9d31702d3', 'c350af82-9491-4b40-b31e-82134317f515', NULL, 'Backend okapi', 'b2c26e0b2455937530c9ef520ced9403b757825c4daf0bc071daa8c94638d546', 'B660', false, '2026-12-25 09:49:09.107367+00', NULL);
INSERT INTO public.kysely_migration VALUES ('0001-workspaces', '2026-12-25T09:49:06.462Z');
INSERT INTO public.kysely_migration VALUES ('0002-tool-rules', '2026-12-25T09:49:06.479Z');
INSERT INTO public.kysely_migration VALUES ('0003-catalog', '2026-12-25T09:49:06.486Z');
INSERT INTO public.kysely_migration VALUES ('0004-agents', '2026-12-25T09:49:06.497Z');
INSERT INTO public.kysely_migration VALUES ('0005-access', '2026-12-25T09:49:06.502Z');
INSERT INTO public.kysely_migration VALUES ('0006-tool-history', '2026-12-25T09:49:06.524Z');
INSERT INTO public.kysely_migration VALUES ('0007-judged-rules', '2026-12-25T09:49:06.578Z');
INSERT INTO public.kysely_migration VALUES ('0008-tool-policy', '2026-12-25T09:49:06.586Z');
INSERT INTO public.kysely_migration VALUES ('0009-simulations', '2026-12-25T09:49:06.627Z');
INSERT INTO public.kysely_migration VALUES ('0010-analysis', '2026-12-25T09:49:06.650Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.members VALUES ('c350af82-9491-4b40-b31e-82134317f515', 'admin', 'Admin', NULL, 'admin', '{}', '2026-12-25 09:49:07.775349+00');
INSERT INTO public.members VALUES ('c350af82-9491-4b40-b31e-82134317f515', 'mina-okapi-c92d2e', 'Mina okapi', NULL, 'member', '{"limit":5}', '2026-12-25 09:49:08.679781+00');
INSERT INTO public.mock_sets VALUES ('79651278-f090-4eac-b19f-505137df9624', 'c350af82-9491-4b40-b31e-82134317f515', 'agent-okapi', 'okapi', '[{"tool":"find_okapi","value":"okapi"}]', 1, '2026-12-25 09:49:12.509+00');
INSERT INTO public.packs VALUES ('36995ff0-6387-4c98-b903-5a52316d6e1d', 'c350af82-9491-4b40-b31e-82134317f515', 'okapi', '', 'listed', '{"kind":"listed"}', '[{"id":"36995ff0-6387-4c98-b903-5a52316d6e1d:find_okapi","name":"find_okapi","description":"","input_schema":{"type":"object"}}]', NULL, NULL, NULL);
INSERT INTO public.packs VALUES ('23f8c3e1-582d-42ee-94d9-6c278bdf86ff', 'c350af82-9491-4b40-b31e-82134317f515', 'escalation', '', 'plugin', '{"kind":"plugin","plugin":"escalation","config":{"team":"Support"}}', '[{"id":"23f8c3e1-582d-42ee-94d9-6c278bdf86ff:escalate","name":"escalate","description":"Hands the conversation to a person in Support.","input_schema":{"type":"object","required":["summary"],"properties":{"summary":{"description":"What the person needs, in one line.","minLength":1,"type":"string"},"details":{"description":"What has been tried, and how to reach the person.","type":"string"},"priority":{"enum":["low","normal","high"],"type":"string"}}},"effect":"writes"}]', NULL, '2026-12-25 09:49:11.024+00', NULL);
INSERT INTO public.plugin_records VALUES ('3f725671-64cd-412f-bf38-07a3e052a228', 'c350af82-9491-4b40-b31e-82134317f515', 'escalation', '{"kind":"escalation","title":"okapi","data":{"team":"Support","priority":"normal"}}', false, '2026-12-25 09:49:14.263756+00');
INSERT INTO public.policy_tests VALUES ('909bec00-8681-4be8-8fa1-eca36df00c6c', 'c350af82-9491-4b40-b31e-82134317f515', '{"name":"okapi","call":{"tool":"okapi","user":{"id":"anonymous","role":"member","groups":[]},"source":"chat","params":{}},"expect":{"effect":"allow"}}', 150, '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-25 09:49:15.263133+00');
INSERT INTO public.replays VALUES ('fef8bcf1-13f5-41d5-9c8a-3968f7f4430b', 'c350af82-9491-4b40-b31e-82134317f515', '{"version":1,"default":"allow","rules":[{"id":"okapi","effect":"block","conditions":[{"path":"amount","op":"gt","value":500}]}]}', false, 'recorded', 1, '{}', 'done', 1, 1, '{"total":1,"unchanged":1,"flipped":0,"newly_allowed":0,"undecided":{"total":0,"masked":0,"no_answer":0,"refused":0},"by_change":[],"by_rule":[],"by_tool":[],"by_user":[],"examples":[]}', '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-25 09:49:15.374384+00');
INSERT INTO public.rule_revisions VALUES ('c4790553-4edc-4736-818b-3d08b6e93000', 1, '{"tags": [], "scope": [], "status": "EFFECTIVE", "context": "", "modality": "MUST", "severity": "MEDIUM", "rationale": "", "statement": "Never feed the okapi.", "exceptions": [], "preconditions": [], "following_examples": [], "violation_examples": []}', '[]', NULL, '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-25 09:49:14.463337+00');
INSERT INTO public.rule_test_cases VALUES ('fbc68d47-890c-4dd7-bd1a-da045524e73e', 'c4790553-4edc-4736-818b-3d08b6e93000', 1, '{"name":"okapi","input_type":"code","sample_input":"okapi","expected_verdict":"ALLOW"}', '79939e529ce17715550c41a55dd3692e57c3154e7cff9463bd0b3f9854fbab7f', 'manual', false, 1, '{"name":"okapi","expected_verdict":"ALLOW","actual_verdict":"ALLOW","passing":true,"reasoning":"Scripted ALLOW.","locations":[],"error":null,"verdicts":["ALLOW"],"unstable":false,"model_ids":["gemini-3.8-flash-001"]}', 1, '2026-12-25 09:49:14.766504+00', '2026-12-25 09:49:14.55853+00');
INSERT INTO public.rule_test_results VALUES ('2613b5cc-cc8e-45f9-8afb-292f5aa4bf83', 1, 'fbc68d47-890c-4dd7-bd1a-da045524e73e', 1, '{"name":"okapi","input_type":"code","sample_input":"okapi","expected_verdict":"ALLOW"}', '{"name":"okapi","expected_verdict":"ALLOW","actual_verdict":"ALLOW","passing":true,"reasoning":"Scripted ALLOW.","locations":[],"error":null,"verdicts":["ALLOW"],"unstable":false,"model_ids":["gemini-3.8-flash-001"]}');
INSERT INTO public.rule_test_runs VALUES ('2613b5cc-cc8e-45f9-8afb-292f5aa4bf83', 'c4790553-4edc-4736-818b-3d08b6e93000', 1, 'finished', 1, 1, 1, 0, 0, '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-25 09:49:14.675139+00', '2026-12-25 09:49:14.7+00', '2026-12-25 09:49:14.768111+00');
INSERT INTO public.rules VALUES ('c4790553-4edc-4736-818b-3d08b6e93000', 'c350af82-9491-4b40-b31e-82134317f515', 1, '{"tags": [], "scope": [], "status": "EFFECTIVE", "context": "", "modality": "MUST", "severity": "MEDIUM", "rationale": "", "statement": "Never feed the okapi.", "exceptions": [], "preconditions": [], "following_examples": [], "violation_examples": []}', 'never feed the okapi.
', '''feed'':2A ''never'':1A ''okapi'':4A', '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-25 09:49:14.471788+00', '2026-12-25 09:49:14.471788+00');
INSERT INTO public.scenario_runs VALUES ('2356a3a8-1a91-49e0-add2-a60e1cc72c84', '5072a05a-cb9e-426c-b3ef-9f1830c656e1', 0, 'd3890c0f-8730-4d82-b2d8-8f34de9722c6', 'okapi', '{"name":"okapi","category":"","mock_set_ids":["79651278-f090-4eac-b19f-505137df9624"],"allow_live":["23f8c3e1-582d-42ee-94d9-6c278bdf86ff:escalate"],"run_as":null,"steps":[{"mock_set_ids":[],"criteria":[],"checks":[],"message":"[[\"find_okapi\"],[\"escalate\",{\"summary\":\"okapi\"}]]"}]}', 'passed', 1, true, '{"steps":[{"message":"[[\"find_okapi\"],[\"escalate\",{\"summary\":\"okapi\"}]]","calls":[{"tool":"find_okapi","pack":"okapi","params":{},"tool_id":"36995ff0-6387-4c98-b903-5a52316d6e1d:find_okapi","outcome":"mock","answered_by":"scenario_mocks","trace":[{"step":"step_mocks","status":"no_answer","reason":"There is no mock for this tool."},{"step":"scenario_mocks","status":"answered","reason":"A mock matched.","mocks":[{"index":0,"result":"matched","conditions":[],"set":"okapi","tool":"find_okapi"}]},{"step":"allow_live","status":"not_reached","reason":"An earlier step answered."},{"step":"policy","status":"not_reached","reason":"An earlier step answered."},{"step":"default","status":"not_reached","reason":"An earlier step answered."}],"mock":{"set":"okapi","index":0,"tool":"find_okapi"},"answer":{"value":"okapi"}},{"tool":"escalate","pack":"escalation","params":{"summary":"okapi"},"tool_id":"23f8c3e1-582d-42ee-94d9-6c278bdf86ff:escalate","outcome":"live","answered_by":"allow_live","trace":[{"step":"step_mocks","status":"no_answer","reason":"There is no mock for this tool."},{"step":"scenario_mocks","status":"no_answer","reason":"There is no mock for this tool."},{"step":"allow_live","status":"answered","reason":"The scenario allows this tool to run live."},{"step":"policy","status":"not_reached","reason":"An earlier step answered."},{"step":"default","status":"not_reached","reason":"An earlier step answered."}],"answer":{"value":{"escalation_id":"3f725671-64cd-412f-bf38-07a3e052a228","team":"Support"}}}],"checks":[],"criteria":[],"reply":"[\"okapi\",{\"escalation_id\":\"3f725671-64cd-412f-bf38-07a3e052a228\",\"team\":\"Support\"}]"}],"unused_mocks":[],"unknown_mocks":[]}', NULL, '2026-12-25 09:49:13.867+00', '2026-12-25 09:49:14.33+00');
INSERT INTO public.scenarios VALUES ('d3890c0f-8730-4d82-b2d8-8f34de9722c6', 'c350af82-9491-4b40-b31e-82134317f515', 'agent-okapi', 'okapi', '{"name":"okapi","category":"","mock_set_ids":["79651278-f090-4eac-b19f-505137df9624"],"allow_live":["23f8c3e1-582d-42ee-94d9-6c278bdf86ff:escalate"],"run_as":null,"steps":[{"mock_set_ids":[],"criteria":[],"checks":[],"message":"[[\"find_okapi\"],[\"escalate\",{\"summary\":\"okapi\"}]]"}]}', 1, '2026-12-25 09:49:13.06+00');
INSERT INTO public.sessions VALUES ('90cd1c70653e016be4557dc33b518d232c38a6f0eb2705b694005e69959af715', 'c350af82-9491-4b40-b31e-82134317f515', 'mina-okapi-c92d2e', '402a454b-ce8c-4755-a1e7-f3638277dd3c', '2026-12-25 09:49:09.293511+00', '2027-01-24 09:49:09.29+00');
INSERT INTO public.sign_in_links VALUES ('a47da87c66ab9375fd9f27915a4f75f7cabda9c060003d797bf6f754b96c0918', 'c350af82-9491-4b40-b31e-82134317f515', 'admin', '2027-01-01 09:49:07.924+00');
INSERT INTO public.sign_in_links VALUES ('1f66edecff9bb1e4dce2aa9aafca2f9df12dbaff4a13f070834b2e837f57b0ef', 'c350af82-9491-4b40-b31e-82134317f515', 'mina-okapi-c92d2e', '2027-01-01 09:49:09.194+00');
INSERT INTO public.simulation_runs VALUES ('5072a05a-cb9e-426c-b3ef-9f1830c656e1', 'c350af82-9491-4b40-b31e-82134317f515', 'agent-okapi', 1, '{"version":"draft"}', '{"agent":{"id":"agent-okapi","name":"Agent okapi","version":"draft","instructions":"You are Agent okapi.","model":null,"tool_policy_revision":1,"tools":[{"id":"23f8c3e1-582d-42ee-94d9-6c278bdf86ff:escalate","name":"escalate","description":"Hands the conversation to a person in Support.","input_schema":{"type":"object","required":["summary"],"properties":{"summary":{"description":"What the person needs, in one line.","minLength":1,"type":"string"},"details":{"description":"What has been tried, and how to reach the person.","type":"string"},"priority":{"enum":["low","normal","high"],"type":"string"}}},"kind":"plugin","source":{"id":"23f8c3e1-582d-42ee-94d9-6c278bdf86ff","name":"escalation"},"effect":"writes","built_in":"simulated_success"},{"id":"36995ff0-6387-4c98-b903-5a52316d6e1d:find_okapi","name":"find_okapi","description":"","input_schema":{"type":"object"},"kind":"mcp","source":{"id":"36995ff0-6387-4c98-b903-5a52316d6e1d","name":"okapi"},"setting":"blocked","built_in":"blocked"}],"failed_sources":[]},"nested_agents":[],"mock_sets":{"79651278-f090-4eac-b19f-505137df9624":{"name":"okapi","mocks":[{"tool":"find_okapi","value":"okapi"}]}}}', '{"tool_policy_revision":1,"failed_sources":[]}', '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-25 09:49:13.577837+00');
INSERT INTO public.tool_calls VALUES ('c350af82-9491-4b40-b31e-82134317f515', '01a2ac9a-b6b2-7164-af2d-0e84a7eb286d', '2026-12-25 09:49:10.194+00', 'okapi', 'admin', true, NULL, 'block', 'admin', 543, '{"id":"01a2ac9a-b6b2-7164-af2d-0e84a7eb286d","time":"2026-12-25T09:49:10.194Z","tool":"okapi","user":{"id":"admin","role":"admin","groups":[],"attributes":{}},"source":"chat","params":{"amount":900,"odd":"\u0000\ud800 é😀\n\\"},"allowed":false,"effect":"block","decided_by":"rule","rule_id":"okapi","reason":"The rule \"okapi\" blocks this call.","revision":1,"is_member":true,"recorded_by":{"id":"admin","name":"Admin","kind":"member"},"masked":[],"masked_attributes":[],"classifiers":[]}', '{"status":"not_run","time":"2026-12-25T09:49:10.324Z"}');
INSERT INTO public.tool_history_settings VALUES ('c350af82-9491-4b40-b31e-82134317f515', NULL, '["okapi"]');
INSERT INTO public.tool_policies VALUES ('c350af82-9491-4b40-b31e-82134317f515', 'agent-okapi', 1, '[{"tool_id":"36995ff0-6387-4c98-b903-5a52316d6e1d:find_okapi","value":"blocked","reviewed_hash":"995a124669e963646848155d6ec4938828807eb1f62aab32dfe868ea331bd5b8","reviewed":{"name":"find_okapi","description":"","input_schema":{"type":"object"},"kind":"mcp","source":{"id":"36995ff0-6387-4c98-b903-5a52316d6e1d","name":"okapi"}}}]');
INSERT INTO public.tool_policy_revisions VALUES ('c350af82-9491-4b40-b31e-82134317f515', 'agent-okapi', 1, '[{"tool_id":"36995ff0-6387-4c98-b903-5a52316d6e1d:find_okapi","before":null,"after":"blocked","text":"find_okapi: Not reviewed (Blocked) → Blocked"}]', '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-25 09:49:11.605421+00');
INSERT INTO public.tool_rule_revisions VALUES ('c350af82-9491-4b40-b31e-82134317f515', 1, '{"version":1,"default":"allow","rules":[{"id":"okapi","effect":"block","conditions":[{"path":"amount","op":"gt","value":500}]}]}', '{"default":{"from":"block","to":"allow"},"added":["okapi"],"removed":[],"edited":[],"reordered":false}', NULL, '{"id":"admin","name":"Admin","kind":"member"}', '2026-12-25 09:49:09.511347+00');
INSERT INTO public.workspaces VALUES ('c350af82-9491-4b40-b31e-82134317f515', 'My workspace', true, 10, '2026-12-25 09:49:07.775349+00');
ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152
    ADD CONSTRAINT j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f
    ADD CONSTRAINT j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be
    ADD CONSTRAINT j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381
    ADD CONSTRAINT j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f
    ADD CONSTRAINT j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20
    ADD CONSTRAINT j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c
    ADD CONSTRAINT j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01
    ADD CONSTRAINT jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f
    ADD CONSTRAINT jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (workspace_id, id);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (workspace_id, sequence);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_workspace_id_id_key UNIQUE (workspace_id, id);
ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_pkey PRIMARY KEY (workspace_id);
ALTER TABLE ONLY public.audit_inputs
    ADD CONSTRAINT audit_inputs_pkey PRIMARY KEY (workspace_id, input_hash);
ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.group_members
    ADD CONSTRAINT group_members_pkey PRIMARY KEY (workspace_id, member_id, group_name);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT groups_pkey PRIMARY KEY (workspace_id, name);
ALTER TABLE ONLY public.judge_cache
    ADD CONSTRAINT judge_cache_pkey PRIMARY KEY (workspace_id, key);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (workspace_id, id);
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
ALTER TABLE ONLY public.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (id);
CREATE INDEX archive_i1 ON pgboss.archive USING btree (archived_on);
CREATE UNIQUE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i1 ON pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i2 ON pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i3 ON pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i4 ON pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_i5 ON pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i1 ON pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i2 ON pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i3 ON pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i4 ON pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_i5 ON pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i1 ON pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i2 ON pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i3 ON pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i4 ON pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_i5 ON pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i1 ON pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i2 ON pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i3 ON pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i4 ON pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_i5 ON pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i1 ON pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i2 ON pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i3 ON pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i4 ON pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_i5 ON pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i1 ON pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i2 ON pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i3 ON pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i4 ON pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_i5 ON pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i1 ON pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i2 ON pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i3 ON pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i4 ON pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_i5 ON pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i1 ON pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i2 ON pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i3 ON pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i4 ON pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_i5 ON pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i1 ON pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i2 ON pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i3 ON pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i4 ON pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_i5 ON pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE INDEX audit_entries_workspace_id_resource_id_sequence_idx ON public.audit_entries USING btree (workspace_id, resource_id, sequence);
CREATE INDEX grants_workspace_id_idx ON public.grants USING btree (workspace_id);
CREATE INDEX judge_cache_expires_at_idx ON public.judge_cache USING btree (expires_at);
CREATE INDEX keys_workspace_id_idx ON public.keys USING btree (workspace_id);
CREATE UNIQUE INDEX packs_by_name ON public.packs USING btree (workspace_id, name) WHERE (removed_at IS NULL);
CREATE INDEX packs_by_workspace ON public.packs USING btree (workspace_id);
CREATE INDEX plugin_records_workspace_id_done_created_at_idx ON public.plugin_records USING btree (workspace_id, done, created_at);
CREATE INDEX policy_tests_workspace_id_created_at_idx ON public.policy_tests USING btree (workspace_id, created_at);
CREATE INDEX replays_workspace_id_created_at_idx ON public.replays USING btree (workspace_id, created_at);
CREATE INDEX rule_test_runs_rule_id_created_at_idx ON public.rule_test_runs USING btree (rule_id, created_at);
CREATE INDEX rules_workspace_id_created_at_idx ON public.rules USING btree (workspace_id, created_at);
CREATE INDEX tool_calls_workspace_id_agent_id_id_idx ON public.tool_calls USING btree (workspace_id, agent_id, id) WHERE (agent_id IS NOT NULL);
CREATE INDEX tool_calls_workspace_id_effect_id_idx ON public.tool_calls USING btree (workspace_id, effect, id);
CREATE INDEX tool_calls_workspace_id_tool_id_idx ON public.tool_calls USING btree (workspace_id, tool, id);
CREATE INDEX tool_calls_workspace_id_user_id_id_idx ON public.tool_calls USING btree (workspace_id, user_id, id);
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f_pkey;
ALTER TABLE ONLY pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j083476b5960bde16a7908c416d45e950e4715a02b39afa54e4da0152
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j0fd32ef53b2a88e6b507d5100787e6fcce7da0eaa2fe541f6f8b506f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j21dfdacbbba85916251c6698099f5c63f790da1502a6255bdd4e64be
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j34e2d8b5c973b0ff9935ccc8a610f26630947b5cc1eb53375b5b0381
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j6190bfec764757b12b1a68a66653b0305c522cddcc1de118d7d4b01f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j708149a6693354c88cb1ea0ce5f82a175c7a394201a5dc1548524e20
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j841d8532ee9e31f8dcf6a0b3b24e8dc14426c18b515d141b8a69ae8c
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jd644b13671f8d9443543da7a50fe2e1f56149d0df91eb5fa9c49be01
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jdae85a797bdd24ce550bf91f17f88c4778e08d221522a02f3670574f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_workspace_id_owner_id_fkey FOREIGN KEY (workspace_id, owner_id) REFERENCES public.members(workspace_id, id) ON DELETE SET NULL (owner_id);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_heads
    ADD CONSTRAINT audit_heads_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.audit_inputs
    ADD CONSTRAINT audit_inputs_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.judge_cache
    ADD CONSTRAINT judge_cache_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_workspace_id_member_id_fkey FOREIGN KEY (workspace_id, member_id) REFERENCES public.members(workspace_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_workspace_id_fkey FOREIGN KEY (workspace_id) REFERENCES public.workspaces(id) ON DELETE CASCADE;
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
