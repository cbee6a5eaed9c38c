// Written by `npm run openapi`.
export interface paths {
    "/api/v1/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who this browser is in each workspace that it is signed in to, the last chosen first */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Me"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Sign in with a link's token or a key */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["SignIn"];
                };
            };
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        /** Sign out of every workspace */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session/workspace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Switch workspace */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        workspace_id: string;
                    };
                };
            };
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session/sso": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether there is single sign-on, and why this browser's last try failed */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            enabled: boolean;
                            problem?: string;
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session/sso/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Send a browser to the single sign-on provider */
        get: {
            parameters: {
                query?: {
                    /** @description The page to come back to. */
                    next?: string;
                    /** @description Links the member who is signed in to their account there. */
                    link?: boolean;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Sends the browser on. */
                302: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/session/sso/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the provider sends a browser back */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Sends the browser on. */
                302: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller and their workspace */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Me"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/workspaces": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Create a workspace, with you as its admin
         * @description A browser is signed in to it at once. The reply's key is the way back in.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CreatedWorkspace"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/workspace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete your workspace and all that it holds */
        delete: {
            parameters: {
                query: {
                    /** @description The workspace's name, to confirm. */
                    name: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        /** Change your workspace */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["WorkspaceChange"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Workspace"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List members
         * @description Only admins see other people's e-mail addresses and attributes.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Member"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Add a member */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewMember"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Member"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/members/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a member */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Member"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        /** Remove a member, with their keys */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        /** Change a member */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["MemberChange"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Member"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/members/{id}/sign-in-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a one-time link that signs a member in */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SignInLink"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List groups */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Group"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Add a group */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewGroup"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Group"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/groups/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove a group */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    name: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        /** Change a group */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    name: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["GroupChange"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Group"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List keys */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Key"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Make a key for a member or a service */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewKey"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CreatedKey"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a key */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List changes to members, groups, keys, grants, packs, webhooks and settings, newest first */
        get: {
            parameters: {
                query?: {
                    kind?: "member" | "group" | "key" | "grant" | "pack" | "webhook" | "settings";
                    action?: "created" | "changed" | "removed";
                    actor_id?: string;
                    /** @description Part of the name of what was changed, in any letter case. */
                    search?: string;
                    since?: string;
                    /** @description Changes before this time. */
                    until?: string;
                    cursor?: string;
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ChangesPage"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the policy in force */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolRules"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        /**
         * Save the policy as a new revision
         * @description A stale `revision` gets 409.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ToolRulesSave"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolRules"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-rules/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List who changed what, newest first */
        get: {
            parameters: {
                query?: {
                    /** @description The `next_before` of the page above. */
                    before?: number;
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolRuleRevisions"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-rules/revisions/{revision}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an earlier policy */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    revision: number;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolRules"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-rules/revisions/{revision}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save an earlier policy as a new revision */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    revision: number;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The revision now in force. */
                        revision: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolRules"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the packs that the caller may view */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Pack"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /**
         * Add a pack
         * @description A server, plugin or A2A agent is asked for its tools. If that fails, nothing is stored.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PackCreate"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PackWithTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a pack with its tools */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PackWithTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        /** Remove a pack */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        /**
         * Change a pack
         * @description A changed connection is loaded first. Tool rules that use the old name are not rewritten.
         */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PackUpdate"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PackWithTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/packs/{id}/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Load a pack's tools again
         * @description A failure gets 502, keeps the tools, and stays in `load_error` until a load succeeds.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PackWithTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packs/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Serve tools that the hosted gateway holds back */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["AcceptedTools"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PackWithTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/catalog-options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the stdio servers, plugins and names of secrets that a connection can use */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CatalogOptions"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the tools that the caller may view */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Tool"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packs/{id}/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a tool to a listed pack or a Custom API group */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ToolInput"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PackWithTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tools/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace a listed tool or a Custom API */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ToolUpdate"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PackWithTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        /** Remove a listed tool or a Custom API */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read a saved tool list or an OpenAPI file
         * @description Stores nothing. Send the `tools` of the reply to a new pack, or import them into one.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ToolFile"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolFileContents"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/packs/{id}/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add or update many tools of a listed pack or a Custom API group
         * @description An updated tool keeps its id and its name.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ToolImport"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PackWithTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sample": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find out whether the workspace is empty enough for the sample */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            can_load: boolean;
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /**
         * Fill the workspace with a made-up support team
         * @description A workspace that has packs, groups or tool rules gets 409, and is left as it was.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the agents that the caller may see */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["AgentSummary"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Create an agent, owned by the caller */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewAgent"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Agent"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an agent */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Agent"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        /** Delete an agent, with its simulations */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        /**
         * Change an agent or its draft
         * @description Takes `edit`, and `execute` on whatever the draft gains. A stale `revision` gets 409.
         */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["AgentChange"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Agent"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Copy the draft to the published version */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description The revision whose draft is meant. */
                        revision: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Agent"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/versions/{version}/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the tools of one version */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    version: components["schemas"]["AgentVersionName"];
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AgentTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/simulator/resource-access": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say whether a member holds a relation on a resource, and why */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["AccessQuestion"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AccessDecision"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/grants": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the grants on a resource */
        get: {
            parameters: {
                query: {
                    type: "agent" | "pack" | "tool";
                    id: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Grant"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        /**
         * Give a member or a group a relation on a resource
         * @description Takes `admin` on the resource. It replaces any grant that they held on it.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewGrant"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Grant"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/grants/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Take a grant away */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/simulator/tool-call": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Explain what the rules would decide, and write nothing */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["SimulatorRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SimulatorReply"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List real calls, newest first
         * @description A member who is not an admin gets only the calls made for them.
         */
        get: {
            parameters: {
                query?: {
                    user_id?: string;
                    agent_id?: string;
                    tool?: string;
                    /** @description Part of a tool's name, in any letter case. */
                    tool_contains?: string;
                    /** @description The rule that decided. */
                    rule_id?: string;
                    effect?: "allow" | "block" | "ask";
                    session?: string;
                    since?: string;
                    /** @description Calls before this time. */
                    until?: string;
                    cursor?: string;
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HistoryPage"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Decide a real call and record it in Tool History */
        post: {
            parameters: {
                query?: never;
                header?: {
                    /** @description A repeat with the same key gets the first answer, and is stored once. */
                    "idempotency-key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RecordedCallRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolCallReply"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/decisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decide a real call without recording it */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["CallRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["DecisionReply"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/snapshot": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * All that a client needs to decide in its own process
         * @description Send the last `ETag` as `If-None-Match` to get 304 while nothing has changed.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Snapshot"];
                    };
                };
                /** @description Done. */
                304: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/classifiers/run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Run a classifier that the rules name, for a client that decides in its own process */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ClassifierRun"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            answer: unknown;
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/redacted-tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the tools whose results may be redacted */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RedactedTools"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/hidden-tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Find those of an MCP server's tools that no rule could let a person run */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ToolListing"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            tools: string[];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/sessions/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give all of a session's messages so far */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        /** Add a message to a session, for rules that read them */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewMessage"];
                };
            };
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/memory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List each session, user and agent that a memory holds something for */
        get: {
            parameters: {
                query?: {
                    name?: string;
                    /** @description Part of a user's, a session's or an agent's id. */
                    search?: string;
                    cursor?: string;
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MemoryPage"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/memory/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what is remembered there */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MemoryContents"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        /** Forget what is remembered there */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls/summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Count decisions over time
         * @description A member who is not an admin gets only the calls made for them.
         */
        get: {
            parameters: {
                query?: {
                    user_id?: string;
                    agent_id?: string;
                    tool?: string;
                    /** @description Part of a tool's name, in any letter case. */
                    tool_contains?: string;
                    /** @description The rule that decided. */
                    rule_id?: string;
                    effect?: "allow" | "block" | "ask";
                    session?: string;
                    since?: string;
                    /** @description Calls before this time. */
                    until?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HistorySummary"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Search the people, agents, tools or rules that calls name
         * @description A member who is not an admin gets only the calls made for them.
         */
        get: {
            parameters: {
                query: {
                    filter: "user_id" | "agent_id" | "tool" | "rule_id";
                    /** @description Part of the name, in any letter case. */
                    search?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HistoryNames"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download calls as JSON Lines, which `rulebench check` reads
         * @description A member who is not an admin gets only the calls made for them.
         */
        get: {
            parameters: {
                query?: {
                    user_id?: string;
                    agent_id?: string;
                    tool?: string;
                    /** @description Part of a tool's name, in any letter case. */
                    tool_contains?: string;
                    /** @description The rule that decided. */
                    rule_id?: string;
                    effect?: "allow" | "block" | "ask";
                    session?: string;
                    since?: string;
                    /** @description Calls before this time. */
                    until?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description One call a line. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/x-ndjson": string;
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a call
         * @description A member who is not an admin gets only the calls made for them.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RecordedCall"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        /** Delete a call */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls/{id}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Report the answer that you got to an ask */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Answer"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AnswerReply"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls/{id}/outcome": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Report how a call that you recorded ended
         * @description Where the decision has `redact`, the reply is the outcome to give the model. Otherwise it is 204.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["CallOutcome"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ShownOutcome"];
                    };
                };
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record calls that a client decided in its own process */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["CallReport"];
                };
            };
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-history-settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what is masked, and how long calls are kept */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HistorySettings"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        /** Set what is masked, and how long calls are kept */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["HistorySettings"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["HistorySettings"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/approvals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List requests for approval, newest first
         * @description A member who is not an admin gets their own requests and those that name them.
         */
        get: {
            parameters: {
                query?: {
                    status?: "pending" | "approved" | "denied" | "expired" | "used";
                    cursor?: string;
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ApprovalsPage"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/approvals/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a request for approval, or wait for its answer
         * @description A service's key reads only the requests that it made.
         */
        get: {
            parameters: {
                query?: {
                    /** @description Seconds to wait while it is pending. At most 60 are taken. */
                    wait?: number;
                    /** @description For the next page of `earlier_calls`. */
                    cursor?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ApprovalDetails"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/approvals/{id}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve or deny a request
         * @description The first answer holds. A later one, or one after it has expired, gets 409.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewApprovalAnswer"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Approval"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List webhooks */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["Webhook"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Add a webhook */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewWebhook"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["CreatedWebhook"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a webhook and its log */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        /** Change a webhook */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["WebhookChange"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Webhook"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test message
         * @description It is tried once, and the reply says how that went.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["WebhookDelivery"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a webhook's latest deliveries, newest first */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["WebhookDelivery"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-calls/mask-again": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mask stored calls again, by today's settings
         * @description Takes a page of calls at a time. Repeat it with `next_cursor` until that is null.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["MaskAgainRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MaskAgainReply"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/tool-policy": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an agent's saved settings */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SavedToolPolicy"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        /**
         * Save edits as a new revision
         * @description Takes `edit` on the agent. A stale `revision` or `reviewed_hash` gets 409.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ToolPolicySave"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SavedToolPolicy"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/tool-policy/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List who changed what, newest first */
        get: {
            parameters: {
                query?: {
                    /** @description The `next_before` of the page above. */
                    before?: number;
                    limit?: number;
                };
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolPolicyHistory"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/mock-sets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List an agent's mock sets */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["SavedMockSet"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Add a mock set */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["MockSetInput"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SavedMockSet"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/mock-sets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace a mock set
         * @description A stale `revision` gets 409.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["MockSetUpdate"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SavedMockSet"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        /** Delete a mock set that no scenario uses */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/scenarios": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List an agent's scenarios */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["SavedScenario"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Add a scenario */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ScenarioInput"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SavedScenario"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/scenarios/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace a scenario
         * @description A stale `revision` gets 409.
         */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ScenarioUpdate"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SavedScenario"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        /** Delete a scenario */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List runs, newest first */
        get: {
            parameters: {
                query?: {
                    /** @description The `next_before` of the page above. */
                    before?: number;
                    limit?: number;
                };
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SimulationRuns"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /**
         * Queue a run of scenarios
         * @description The run keeps a copy of the agent, its tool policy, the scenarios and their mocks.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                };
                cookie?: never;
            };
            /** @description With neither `scenario_ids` nor `category`, every scenario of the agent runs. */
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RunRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                202: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SimulationRun"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/runs/{run_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a run's progress */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    run_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SimulationRun"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        /** Delete a run that has ended */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    run_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/runs/{run_id}/scenarios/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the transcript of one scenario of a run */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    run_id: string;
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ScenarioRun"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/runs/{run_id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a run */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    run_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SimulationRun"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/agents/{agent_id}/runs/{run_id}/again": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Queue the same scenarios again, as they are now */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    agent_id: string;
                    run_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                202: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SimulationRun"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plugin-records": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the forms, reminders and escalations that plugins have stored */
        get: {
            parameters: {
                query?: {
                    done?: boolean;
                    /** @description The `next_cursor` of the page above. */
                    cursor?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PluginRecords"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/plugin-records/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Mark a record as done, or open it again */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        done: boolean;
                    };
                };
            };
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/policy-tests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the saved tests, oldest first */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["SavedPolicyTest"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Save a call with the decision that it must get */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["WrittenPolicyTest"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SavedPolicyTest"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/policy-tests/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Replace a saved test */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PolicyTestUpdate"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["SavedPolicyTest"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        post?: never;
        /** Delete a saved test */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/tool-rules/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * See what saving a draft would do
         * @description Gives the rules that change, the recent calls that would flip and the saved tests that would fail. It writes nothing.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ToolRulesPreviewRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ToolRulesPreview"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/replays": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the latest replays */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: components["schemas"]["ReplaySummary"][];
                        };
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /**
         * Start a replay of Tool History
         * @description It runs in the worker, and calls no tool and no classifier.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["ReplayRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                202: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ReplayDetail"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/replays/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a replay's progress and report */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ReplayDetail"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        /** Stop and delete a replay */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List rules, newest first */
        get: {
            parameters: {
                query?: {
                    /** @description From 1. */
                    page?: number;
                    /** @description 20 by default. */
                    page_size?: number;
                    modality?: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
                    severity?: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
                    status?: "DRAFT" | "REVIEW" | "APPROVED" | "EFFECTIVE" | "SUPERSEDED" | "RETIRED";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["JudgedRules"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /**
         * Create a rule
         * @description A member's rule must be DRAFT or REVIEW.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Rule"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["JudgedRule"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/search/fulltext": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Search rules */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RuleSearch"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleSearchResults"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a rule */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["JudgedRule"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Edit a rule, as a new revision */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["JudgedRuleEdit"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["JudgedRule"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/rules/{id}/retire": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retire a rule */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["JudgedRule"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules/{id}/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a rule's revisions, newest first */
        get: {
            parameters: {
                query?: {
                    /** @description From 1. */
                    page?: number;
                    /** @description 20 by default. */
                    page_size?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["JudgedRuleRevisions"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/playground/evaluate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Judge a sample against one rule, storing nothing */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PlaygroundRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Judgement"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/playground/suggest-input": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have the model write a violating or a compliant sample */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["SuggestionRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Suggestion"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/evaluate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Judge a change or facts against the rules in force, cached and audited */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["EvaluationRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["EvaluationReply"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/model": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See whether a model is set up */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ModelStatus"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules/{id}/test-runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a rule's runs, newest first */
        get: {
            parameters: {
                query?: {
                    /** @description From 1. */
                    page?: number;
                    /** @description 20 by default. */
                    page_size?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestRuns"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/test-runs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a run, with its results so far */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestRunReport"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/test-runs/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel a run, keeping the results so far */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestRunReport"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List production verdicts, newest first */
        get: {
            parameters: {
                query?: {
                    /** @description From 1. */
                    page?: number;
                    /** @description 20 by default. */
                    page_size?: number;
                    rule_id?: string;
                    action?: string;
                    /** @description An id or a name. */
                    actor?: string;
                    since?: string;
                    /** @description A date alone includes that whole day, in UTC. */
                    until?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AuditPage"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/audit/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check the hash chain */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AuditVerification"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/audit/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an entry with its whole input */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AuditEntry"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules/{id}/test-cases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a rule's test cases */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestCase"][];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /** Add a test case */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["WrittenTestCase"];
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestCase"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules/{id}/test-cases/{case_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a test case */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                    case_id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done. */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
                default: components["responses"]["Error"];
            };
        };
        options?: never;
        head?: never;
        /** Edit a test case */
        patch: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                    case_id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RuleTestCaseEdit"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestCase"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        trace?: never;
    };
    "/api/v1/rules/{id}/test-cases/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Have the model write test cases */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RuleTestCaseCount"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestCase"][];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules/{id}/test-cases/from-history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See which test cases the audit log offers, as they would be copied
         * @description A member draws only on their own evaluations.
         */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["PastCase"][];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        put?: never;
        /**
         * Make test cases from the audit log
         * @description A member draws only on their own evaluations. Secrets are masked.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["PastCaseChoice"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestCase"][];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/v1/rules/{id}/test-cases/run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run a rule's test cases in the sandbox
         * @description Waits for the run. With `Prefer: respond-async`, answers 202 at once with a run to follow.
         */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["RuleTestRunRequest"];
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestRunReport"];
                    };
                };
                /** @description Default Response */
                202: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["RuleTestRunReport"];
                    };
                };
                default: components["responses"]["Error"];
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Error: {
            error: {
                code: string;
                message: string;
                details?: {
                    /** @description Where the problem is, such as `policy.rules[2].effect`. */
                    path: string;
                    message: string;
                }[];
            };
        };
        AcceptedTools: {
            tools: {
                id: string;
                /** @description The `held.hash` that was looked at. */
                hash: string;
            }[];
        };
        AccessDecision: {
            allowed: boolean;
            /** @description The highest that the user holds. */
            relation: ("view" | "execute" | "edit" | "admin") | null;
            /** @description Where that relation comes from. */
            source: ("workspace_admin" | "ownership" | "direct_grant" | "group") | null;
            /** @description Each way that the user reaches the resource. The first is the one that wins. */
            paths: {
                /** @enum {string} */
                source: "workspace_admin" | "ownership" | "direct_grant" | "group";
                /** @enum {string} */
                relation: "view" | "execute" | "edit" | "admin";
                /** @description The group that holds the grant. */
                group?: string;
                /** @description The pack that the grant is on, if a tool inherits it. */
                via?: string;
            }[];
        };
        AccessQuestion: {
            user_id: string;
            resource: components["schemas"]["Resource"];
            /** @enum {string} */
            relation: "view" | "execute" | "edit" | "admin";
        };
        Actor: {
            id: string;
            name: string;
            kind: "member" | "service";
        };
        Agent: {
            /** @description What tool rules call this agent. It never changes. */
            id: string;
            name: string;
            description: string;
            /** @description Its id as another agent's tool. */
            tool_id: string;
            owner_id: string | null;
            published_at: string | null;
            relation: ("view" | "execute" | "edit" | "admin") | null;
            revision: number;
            draft: {
                instructions: string;
                model: string | null;
                /** @description Packs that it has whole, with any tool that they gain later. */
                pack_ids: string[];
                /** @description Single tools of other packs. */
                tool_ids: string[];
                /** @description Other agents that it can call. */
                agent_ids: string[];
                /** @description Those of its tools that are turned off. */
                disabled_tool_ids: string[];
            };
            published: {
                instructions: string;
                model: string | null;
                /** @description Packs that it has whole, with any tool that they gain later. */
                pack_ids: string[];
                /** @description Single tools of other packs. */
                tool_ids: string[];
                /** @description Other agents that it can call. */
                agent_ids: string[];
                /** @description Those of its tools that are turned off. */
                disabled_tool_ids: string[];
            } | null;
        };
        AgentChange: {
            /** @description The revision that the edit started from. */
            revision: number;
            name?: string;
            /** @description Only an Owner may hand the agent over. */
            owner_id?: string;
            /** @description What it does. An agent that has it as a tool reads this. */
            description?: string;
            draft?: {
                instructions?: string;
                model?: string | null;
                /** @description Packs that it has whole, with any tool that they gain later. */
                pack_ids?: string[];
                /** @description Single tools of other packs. */
                tool_ids?: string[];
                /** @description Other agents that it can call. */
                agent_ids?: string[];
                /** @description Those of its tools that are turned off. */
                disabled_tool_ids?: string[];
            };
        };
        AgentSummary: {
            /** @description What tool rules call this agent. It never changes. */
            id: string;
            name: string;
            description: string;
            /** @description Its id as another agent's tool. */
            tool_id: string;
            owner_id: string | null;
            published_at: string | null;
            relation: ("view" | "execute" | "edit" | "admin") | null;
        };
        AgentTool: {
            /** @description Stable: a setting is kept under it. */
            id: string;
            name: string;
            description: string;
            input_schema?: {
                [key: string]: unknown;
            };
            /** @description `custom_api`, `mcp`, `plugin`, `agent`, `a2a` or `built_in`. Any other is blocked. */
            kind: string;
            enabled: boolean;
            /** @description The API group, MCP server or plugin instance that a tool comes from. */
            source?: {
                id: string;
                name: string;
            };
            /** @description A Custom API's HTTP method. */
            method?: string;
            /** @description Text that changes whenever the place that the tool calls does. */
            endpoint?: string;
            /** @description What a plugin tool declares: `reads`, `writes` or `unknown`. */
            effect?: string;
            /** @description An MCP server's own, untrusted, hints. */
            annotations?: {
                [key: string]: unknown;
            };
        };
        AgentTools: {
            tools: components["schemas"]["AgentTool"][];
            /** @description The servers and plugins whose tools could not be loaded. */
            failed_sources?: {
                id: string;
                name: string;
            }[];
            /** @description The other agents among the tools, which the caller may be unable to open. */
            agents: {
                id: string;
                tool_id: string;
            }[];
            /** @description The tools that the caller has no execute access to, and so cannot allow to run live. */
            not_executable_tool_ids: string[];
        };
        AgentVersionName: "draft" | "published";
        Answer: {
            /**
             * @description `unanswered`: nobody could be asked, or the question was withdrawn.
             * @enum {string}
             */
            status: "approved" | "declined" | "unanswered";
            /** @description Who answered. */
            by?: string;
            /** @description Their words, or why there is no answer. */
            note?: string;
        };
        AnswerReply: {
            /** @description Run the tool only if this is true. */
            allowed: boolean;
            /** @description The budget that the call would pass, though it was approved. */
            blocked_by?: components["schemas"]["Decision"];
        };
        Approval: {
            id: string;
            /** @enum {string} */
            status: "pending" | "approved" | "denied" | "expired" | "used";
            /** Format: date-time */
            expires_at: string;
            /** Format: date-time */
            created_at: string;
            /** @description The call and its decision, as Tool History has them: masked, and whole. */
            call: {
                id: string;
                /** Format: date-time */
                time: string;
                tool: string;
                /** @description Left blank, it is looked up in the catalog. */
                pack?: string;
                user: components["schemas"]["CallUser"];
                /** @description The agent that calls for the user. */
                agent?: string;
                /** @enum {string} */
                source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                params: {
                    [key: string]: unknown;
                };
                /** @description The folder that relative paths start from. */
                cwd?: string;
                /** @description The conversation that the call is part of. */
                session?: string;
                origin?: components["schemas"]["CallOrigin"];
                /** @description The W3C trace that the call is part of. No rule reads it. */
                traceparent?: string;
                /** @description True only when the effect is `allow`. */
                allowed: boolean;
                /** @enum {string} */
                effect: "allow" | "block" | "ask";
                /**
                 * @description `refusal`: the call could not be decided, and so did not run.
                 * @enum {string}
                 */
                decided_by: "rule" | "default" | "refusal";
                /** @description Null when the default decides. */
                rule_id: string | null;
                reason: string;
                /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
                approvers?: {
                    /** @description The person's role. */
                    role?: string;
                    /** @description A group that the person is in. */
                    group?: string;
                    /** @description The person's id. */
                    user?: string;
                }[];
                /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
                also_approvers?: {
                    /** @description The person's role. */
                    role?: string;
                    /** @description A group that the person is in. */
                    group?: string;
                    /** @description The person's id. */
                    user?: string;
                }[][];
                /** @description How long a request for approval lasts, if the rule says. */
                expires?: string;
                /** @description The unknown conditions that made a rule apply or be skipped. */
                unknown?: {
                    rule_id: string;
                    /** @description Its position in the rule's conditions, from 0. */
                    condition: number;
                    /** @enum {string} */
                    cause: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                    why: string;
                }[];
                /** @description The monitoring rules that would have applied, in order. */
                monitored?: string[];
                /** @description The reading that decided, where a call has several and it is not the call as given. */
                reading?: {
                    tool: string;
                    pack?: string;
                    agent?: string;
                    /** @enum {string} */
                    source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                    /**
                     * @description With the params as the host will use them.
                     * @enum {boolean}
                     */
                    rewritten?: true;
                };
                /** @description What must be taken out of the outcome before the model sees it. */
                redact?: {
                    /** @description Unique among the entries. */
                    id: string;
                    /** @description Kinds of value, wherever they stand. */
                    find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                    /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                    paths?: string[];
                    /** @description RE2 patterns. Only the matching part of a text goes. */
                    patterns?: string[];
                }[];
                revision: number | null;
                /** @description False when a service described the user itself. */
                is_member: boolean;
                recorded_by: components["schemas"]["Actor"];
                /**
                 * @description The tool was to run whatever was decided.
                 * @enum {boolean}
                 */
                shadow?: true;
                /** @description Its request in the inbox, as that stood at the time. */
                approval?: components["schemas"]["ApprovalState"];
                /** @description The paths in `params` whose values were masked, even in part. */
                masked: string[];
                /** @description Likewise, names in `user.attributes`. */
                masked_attributes: string[];
                /** @description Each classifier that ran for the call. */
                classifiers: {
                    classifier: {
                        /** @description The tool whose answer is tested. */
                        tool: string;
                        /** @description That tool's pack. */
                        pack?: string;
                        /** @description Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params. */
                        input?: {
                            [key: string]: string | {
                                /** @description `user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`. */
                                value_from: string;
                            };
                        };
                    } | {
                        /** @description A stored plain-language rule that judges the call. */
                        rule: string;
                        /** @description How many of the session's last messages it sees. */
                        messages?: number;
                    };
                    answer?: unknown;
                    error?: string;
                    /** @enum {boolean} */
                    masked?: true;
                }[];
            };
            user_name: string | null;
            /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
            approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[];
            /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
            also_approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[][];
            /** @description It is pending, and you may answer it. */
            can_answer: boolean;
            answer: components["schemas"]["ApprovalAnswer"] | null;
        };
        ApprovalAnswer: {
            approved: boolean;
            by: components["schemas"]["Actor"];
            note?: string;
            /** Format: date-time */
            time: string;
        };
        ApprovalDetails: {
            id: string;
            /** @enum {string} */
            status: "pending" | "approved" | "denied" | "expired" | "used";
            /** Format: date-time */
            expires_at: string;
            /** Format: date-time */
            created_at: string;
            /** @description The call and its decision, as Tool History has them: masked, and whole. */
            call: {
                id: string;
                /** Format: date-time */
                time: string;
                tool: string;
                /** @description Left blank, it is looked up in the catalog. */
                pack?: string;
                user: components["schemas"]["CallUser"];
                /** @description The agent that calls for the user. */
                agent?: string;
                /** @enum {string} */
                source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                params: {
                    [key: string]: unknown;
                };
                /** @description The folder that relative paths start from. */
                cwd?: string;
                /** @description The conversation that the call is part of. */
                session?: string;
                origin?: components["schemas"]["CallOrigin"];
                /** @description The W3C trace that the call is part of. No rule reads it. */
                traceparent?: string;
                /** @description True only when the effect is `allow`. */
                allowed: boolean;
                /** @enum {string} */
                effect: "allow" | "block" | "ask";
                /**
                 * @description `refusal`: the call could not be decided, and so did not run.
                 * @enum {string}
                 */
                decided_by: "rule" | "default" | "refusal";
                /** @description Null when the default decides. */
                rule_id: string | null;
                reason: string;
                /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
                approvers?: {
                    /** @description The person's role. */
                    role?: string;
                    /** @description A group that the person is in. */
                    group?: string;
                    /** @description The person's id. */
                    user?: string;
                }[];
                /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
                also_approvers?: {
                    /** @description The person's role. */
                    role?: string;
                    /** @description A group that the person is in. */
                    group?: string;
                    /** @description The person's id. */
                    user?: string;
                }[][];
                /** @description How long a request for approval lasts, if the rule says. */
                expires?: string;
                /** @description The unknown conditions that made a rule apply or be skipped. */
                unknown?: {
                    rule_id: string;
                    /** @description Its position in the rule's conditions, from 0. */
                    condition: number;
                    /** @enum {string} */
                    cause: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                    why: string;
                }[];
                /** @description The monitoring rules that would have applied, in order. */
                monitored?: string[];
                /** @description The reading that decided, where a call has several and it is not the call as given. */
                reading?: {
                    tool: string;
                    pack?: string;
                    agent?: string;
                    /** @enum {string} */
                    source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                    /**
                     * @description With the params as the host will use them.
                     * @enum {boolean}
                     */
                    rewritten?: true;
                };
                /** @description What must be taken out of the outcome before the model sees it. */
                redact?: {
                    /** @description Unique among the entries. */
                    id: string;
                    /** @description Kinds of value, wherever they stand. */
                    find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                    /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                    paths?: string[];
                    /** @description RE2 patterns. Only the matching part of a text goes. */
                    patterns?: string[];
                }[];
                revision: number | null;
                /** @description False when a service described the user itself. */
                is_member: boolean;
                recorded_by: components["schemas"]["Actor"];
                /**
                 * @description The tool was to run whatever was decided.
                 * @enum {boolean}
                 */
                shadow?: true;
                /** @description Its request in the inbox, as that stood at the time. */
                approval?: components["schemas"]["ApprovalState"];
                /** @description The paths in `params` whose values were masked, even in part. */
                masked: string[];
                /** @description Likewise, names in `user.attributes`. */
                masked_attributes: string[];
                /** @description Each classifier that ran for the call. */
                classifiers: {
                    classifier: {
                        /** @description The tool whose answer is tested. */
                        tool: string;
                        /** @description That tool's pack. */
                        pack?: string;
                        /** @description Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params. */
                        input?: {
                            [key: string]: string | {
                                /** @description `user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`. */
                                value_from: string;
                            };
                        };
                    } | {
                        /** @description A stored plain-language rule that judges the call. */
                        rule: string;
                        /** @description How many of the session's last messages it sees. */
                        messages?: number;
                    };
                    answer?: unknown;
                    error?: string;
                    /** @enum {boolean} */
                    masked?: true;
                }[];
            };
            user_name: string | null;
            /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
            approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[];
            /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
            also_approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[][];
            /** @description It is pending, and you may answer it. */
            can_answer: boolean;
            answer: components["schemas"]["ApprovalAnswer"] | null;
            /** @description The rules for this tool, down to the one that asked. Only for admins and its approvers. */
            trace?: {
                rule_id: string;
                /** @enum {string} */
                status: "matched" | "skipped" | "not_evaluated";
                /** @enum {string} */
                skip_reason?: "target" | "subject" | "source" | "condition" | "monitor";
                conditions?: {
                    classifier?: {
                        /** @description The tool whose answer is tested. */
                        tool: string;
                        /** @description That tool's pack. */
                        pack?: string;
                        /** @description Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params. */
                        input?: {
                            [key: string]: string | {
                                /** @description `user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`. */
                                value_from: string;
                            };
                        };
                    } | {
                        /** @description A stored plain-language rule that judges the call. */
                        rule: string;
                        /** @description How many of the session's last messages it sees. */
                        messages?: number;
                    };
                    /** @description A memory, whose value is tested in place of the params. */
                    memory?: string;
                    /** @description For a memory with `by`: the param that holds the key. By default, the same as `by`. */
                    key?: string;
                    /** @description Tests the files that the call touches in these ways, with `path_like`, in place of `path`. */
                    files?: ("read" | "write" | "delete" | "list" | "name")[];
                    /** @description A CEL expression, in place of every other key. */
                    expr?: string;
                    /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
                    path?: string;
                    /** @enum {string} */
                    op?: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "path_like" | "host_in" | "command" | "command_like" | "mentioned_in";
                    /** @description What the value is compared with. */
                    value?: string | number | boolean | string[] | number[] | boolean[];
                    /** @description `user.id` or `user.attributes.NAME`, in place of `value`. */
                    value_from?: string;
                    /** @description Turns the comparison round, for each value. */
                    not?: boolean;
                    /** @description How many values must match. Needed with `[*]` and with `command`. */
                    match?: ("any" | "all") | {
                        at_least: number;
                    };
                    /** @description A value that is left out makes the result unknown. */
                    required?: boolean;
                    /** @description Compares text in any letter case. */
                    ignore_case?: boolean;
                    /** @enum {string} */
                    result: "matched" | "not_matched" | "unknown" | "not_run";
                    /** @description What the path found (a list, with `[*]`), the classifier's answer, or the values that an expression read, by path. */
                    found?: unknown;
                    from?: {
                        /** @description The memory's `within`. */
                        within?: string;
                        /** @description What the call being decided adds to a count or a sum. */
                        this_call?: number;
                        /** @description How many earlier calls the value came from. */
                        count: number;
                        /** @description The last ten of them, oldest first. */
                        calls: {
                            id: string;
                            tool: string;
                            time: string;
                            amount?: number;
                        }[];
                    };
                    /** @enum {string} */
                    cause?: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                    /** @description Why the result is unknown. It never quotes the call's values. */
                    why?: string;
                }[];
            }[];
            /** @description That person's earlier calls in the session, newest first. Only for admins and its approvers. */
            earlier_calls?: components["schemas"]["HistoryPage"];
        };
        ApprovalState: {
            id: string;
            /** @enum {string} */
            status: "pending" | "approved" | "denied" | "expired" | "used";
            /** Format: date-time */
            expires_at: string;
        };
        ApprovalsPage: {
            items: components["schemas"]["Approval"][];
            next_cursor: string | null;
            /** @description How many you may answer now, whatever the filter. */
            waiting_for_you: number;
        };
        AuditEntry: {
            id: string;
            sequence: number;
            /** Format: date-time */
            timestamp: string;
            action: "evaluate" | "classify";
            /** @description The id of the member, or of the service's key. */
            actor: string;
            actor_name: string;
            resource_type: "rule" | "evaluation";
            resource_id: string;
            details: {
                /** @description The model's own estimate, from 0 to 1. It is not calibrated. */
                confidence?: number;
                reasoning: string;
                issue_description?: string;
                fix_suggestion?: string;
                locations?: {
                    file_path: string;
                    start_line: number;
                    end_line: number;
                    function_name: string | null;
                    snippet: string;
                }[];
                /** @description The model was not asked: its earlier answer was used. */
                cached?: boolean;
                usage?: {
                    model_ids: string[];
                    input_tokens: number;
                    output_tokens: number;
                };
                evaluation_id: string;
                rule_statement?: string;
                rule_revision?: number;
                verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
                input: {
                    [key: string]: unknown;
                } | null;
            };
            input_hash: string;
            previous_hash: string;
            entry_hash: string;
        };
        AuditPage: {
            entries: components["schemas"]["AuditEntry"][];
            total: number;
            page: number;
            page_size: number;
        };
        AuditVerification: {
            valid: boolean;
            entries_checked: number;
            /** @description Keep it elsewhere to notice if the whole chain is ever rewritten. */
            head_hash: string;
            broken_at: number | null;
            problem: string | null;
        };
        CallOrigin: {
            /** @description The program that makes the call. With no agent, a block or ask on this one applies. */
            host?: string;
            /** @description The host's subagent calls, so a block or ask on that source applies. */
            subagent?: boolean;
            /** @description `session` is merely a connection, which an approval outlives. */
            session_is_connection?: boolean;
            /** @description An MCP tool's name as the host writes it, such as `mcp__jira__search`. */
            tool_name?: string;
            /** @description `pack` and `tool` are only one way to split `tool_name`. */
            guessed?: boolean;
            /** @description Params that the host will rewrite before it uses them, as they will be. */
            rewritten?: {
                [key: string]: unknown;
            };
            /** @description The project's folder, where file patterns start. */
            project?: string;
            /** @description The folder that `~` stands for. */
            home?: string;
            /** @description Where absolute paths lead once symbolic links are followed. */
            links?: {
                [key: string]: string;
            };
            /** @description The agent and the source without what nobody vouches for. */
            unclaimed?: {
                agent?: string;
                /** @enum {string} */
                source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
            };
        };
        CallOutcome: {
            /**
             * @description `not_run`: it was declined or cancelled.
             * @enum {string}
             */
            status: "succeeded" | "failed" | "not_run";
            duration_ms?: number;
            /** @description What the tool answered. */
            result?: unknown;
            error?: string;
        };
        CallReport: {
            calls: {
                /** @description Made by the client when it decided. A repeated id is stored once. */
                id: string;
                call: {
                    tool: string;
                    /** @description Left blank, it is looked up in the catalog. */
                    pack?: string;
                    user: {
                        id: string;
                        role: string;
                        groups: string[];
                        /** @description Read by `value_from: user.attributes.NAME`. */
                        attributes?: {
                            [key: string]: unknown;
                        };
                    };
                    agent?: string;
                    /** @enum {string} */
                    source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                    params: {
                        [key: string]: unknown;
                    };
                    /** @description The folder that relative paths start from. */
                    cwd?: string;
                    /** @description The conversation that the call is part of. */
                    session?: string;
                    origin?: components["schemas"]["CallOrigin"];
                    /** @description The W3C trace that the call is part of. No rule reads it. */
                    traceparent?: string;
                };
                is_member: boolean;
                decision: {
                    /** @description True only when the effect is `allow`. */
                    allowed: boolean;
                    /** @enum {string} */
                    effect: "allow" | "block" | "ask";
                    /**
                     * @description `refusal`: the call could not be decided, and so did not run.
                     * @enum {string}
                     */
                    decided_by: "rule" | "default" | "refusal";
                    /** @description Null when the default decides. */
                    rule_id: string | null;
                    reason: string;
                    /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
                    approvers?: {
                        /** @description The person's role. */
                        role?: string;
                        /** @description A group that the person is in. */
                        group?: string;
                        /** @description The person's id. */
                        user?: string;
                    }[];
                    /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
                    also_approvers?: {
                        /** @description The person's role. */
                        role?: string;
                        /** @description A group that the person is in. */
                        group?: string;
                        /** @description The person's id. */
                        user?: string;
                    }[][];
                    /** @description How long a request for approval lasts, if the rule says. */
                    expires?: string;
                    /** @description The unknown conditions that made a rule apply or be skipped. */
                    unknown?: {
                        rule_id: string;
                        /** @description Its position in the rule's conditions, from 0. */
                        condition: number;
                        /** @enum {string} */
                        cause: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                        why: string;
                    }[];
                    /** @description The monitoring rules that would have applied, in order. */
                    monitored?: string[];
                    /** @description The reading that decided, where a call has several and it is not the call as given. */
                    reading?: {
                        tool: string;
                        pack?: string;
                        agent?: string;
                        /** @enum {string} */
                        source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                        /**
                         * @description With the params as the host will use them.
                         * @enum {boolean}
                         */
                        rewritten?: true;
                    };
                    /** @description What must be taken out of the outcome before the model sees it. */
                    redact?: {
                        /** @description Unique among the entries. */
                        id: string;
                        /** @description Kinds of value, wherever they stand. */
                        find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                        /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                        paths?: string[];
                        /** @description RE2 patterns. Only the matching part of a text goes. */
                        patterns?: string[];
                    }[];
                    revision: number | null;
                };
                classifiers: components["schemas"]["ClassifierAnswer"][];
                shadow?: boolean;
            }[];
            answers?: {
                id: string;
                answer: components["schemas"]["Answer"];
            }[];
            outcomes: {
                id: string;
                outcome: components["schemas"]["CallOutcome"];
            }[];
        };
        CallRequest: {
            /** @description A member. With a member's key, its owner by default. */
            user_id?: string;
            /** @description Someone who is not a member. Only with a service's key. */
            user?: {
                id: string;
                role: string;
                groups: string[];
                /** @description Read by `value_from: user.attributes.NAME`. */
                attributes?: {
                    [key: string]: unknown;
                };
            };
            agent_id?: string | null;
            tool: string;
            pack?: string | null;
            /**
             * @description `subagent` by default with an agent, else `chat`.
             * @enum {string}
             */
            source?: "chat" | "subagent" | "mcp" | "workflow" | "direct";
            params?: {
                [key: string]: unknown;
            };
            /** @description The folder that relative paths start from. */
            cwd?: string;
            /** @description The conversation that the call is part of. */
            session?: string;
            origin?: components["schemas"]["CallOrigin"];
            /** @description The W3C trace that the call is part of. The header of that name serves too. */
            traceparent?: string;
            /** @description The caller is beside the files. If rules compare paths and `origin.links` is absent, the reply is 428 with the paths to follow. */
            follows_links?: boolean;
        };
        CallUser: {
            id: string;
            role: string;
            groups: string[];
            /** @description Read by `value_from: user.attributes.NAME`. */
            attributes?: {
                [key: string]: unknown;
            };
        };
        CatalogOptions: {
            /** @description The names in the operator's file. */
            mcp_servers: string[];
            /** @description Names only. */
            secrets: string[];
            plugins: {
                id: string;
                name: string;
                description: string;
                config_schema: {
                    [key: string]: unknown;
                };
            }[];
        };
        Change: {
            tool_id: string;
            /** @description The stored setting, if any. */
            before: ("live" | "blocked") | null;
            /** @description Null when the setting is removed. */
            after: ("live" | "blocked") | null;
            /** @description The leftover setting that this one replaces. */
            moved_from?: string;
            /** @description With a move that makes a tool live: how it differs from the one that was reviewed. */
            differences?: {
                field: "description" | "input_schema" | "method" | "endpoint" | "effect";
                before: string;
                after: string;
            }[];
            /** @description The change as one line. */
            text: string;
        };
        ChangesPage: {
            items: components["schemas"]["RecordedChange"][];
            next_cursor: string | null;
            /** @description Everyone who has made a change, whatever the filters. */
            actors: {
                id: string;
                name: string;
            }[];
        };
        ClassifierAnswer: {
            classifier: {
                /** @description The tool whose answer is tested. */
                tool: string;
                /** @description That tool's pack. */
                pack?: string;
                /** @description Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params. */
                input?: {
                    [key: string]: string | {
                        /** @description `user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`. */
                        value_from: string;
                    };
                };
            } | {
                /** @description A stored plain-language rule that judges the call. */
                rule: string;
                /** @description How many of the session's last messages it sees. */
                messages?: number;
            };
            answer?: unknown;
            error?: string;
        };
        ClassifierRun: {
            tool: string;
            pack?: string;
            params: {
                [key: string]: unknown;
            };
        } | {
            rule: string;
            call: components["schemas"]["ToolCall"];
        };
        Condition: {
            classifier?: {
                /** @description The tool whose answer is tested. */
                tool: string;
                /** @description That tool's pack. */
                pack?: string;
                /** @description Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params. */
                input?: {
                    [key: string]: string | {
                        /** @description `user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`. */
                        value_from: string;
                    };
                };
            } | {
                /** @description A stored plain-language rule that judges the call. */
                rule: string;
                /** @description How many of the session's last messages it sees. */
                messages?: number;
            };
            /** @description A memory, whose value is tested in place of the params. */
            memory?: string;
            /** @description For a memory with `by`: the param that holds the key. By default, the same as `by`. */
            key?: string;
            /** @description Tests the files that the call touches in these ways, with `path_like`, in place of `path`. */
            files?: ("read" | "write" | "delete" | "list" | "name")[];
            /** @description A CEL expression, in place of every other key. */
            expr?: string;
            /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
            path?: string;
            /** @enum {string} */
            op?: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "path_like" | "host_in" | "command" | "command_like" | "mentioned_in";
            /** @description What the value is compared with. */
            value?: string | number | boolean | string[] | number[] | boolean[];
            /** @description `user.id` or `user.attributes.NAME`, in place of `value`. */
            value_from?: string;
            /** @description Turns the comparison round, for each value. */
            not?: boolean;
            /** @description How many values must match. Needed with `[*]` and with `command`. */
            match?: ("any" | "all") | {
                at_least: number;
            };
            /** @description A value that is left out makes the result unknown. */
            required?: boolean;
            /** @description Compares text in any letter case. */
            ignore_case?: boolean;
        };
        Conversation: {
            messages: components["schemas"]["Message"][];
            /** @description A member. With a member's key, its owner by default. */
            user_id?: string;
            /** @description Someone who is not a member. Only with a service's key. */
            user?: {
                id: string;
                role: string;
                groups: string[];
                /** @description Read by `value_from: user.attributes.NAME`. */
                attributes?: {
                    [key: string]: unknown;
                };
            };
        };
        CreatedKey: {
            id: string;
            name: string;
            member_id: string | null;
            /** @description The key's last four characters. Empty for one that the operator chose. */
            hint: string;
            agents: string[] | null;
            sources: ("chat" | "subagent" | "mcp" | "workflow" | "direct")[] | null;
            /** @description The key reads and previews, and changes nothing. */
            read_only: boolean;
            /** Format: date-time */
            created_at: string;
            expires_at: string | null;
            last_used_at: string | null;
            revoked_at: string | null;
            /** @description Shown only in this reply. */
            key: string;
        };
        CreatedWebhook: {
            id: string;
            name: string;
            format: "json" | "slack";
            /** @description With none, the webhook is paused. */
            events: ("approval.requested" | "approval.answered" | "call.blocked")[];
            /** @description Of its URL. */
            host: string;
            problem: string | null;
            last_status: ("delivered" | "failed") | null;
            revision: number;
            /** Format: date-time */
            created_at: string;
            /** @description Verifies the signatures. It is never shown again. */
            secret: string;
        };
        CreatedWorkspace: {
            workspace: components["schemas"]["Workspace"];
            member: components["schemas"]["Member"];
            /** @description The new admin's key, shown only in this reply. */
            key: string;
        };
        Decision: {
            /** @description True only when the effect is `allow`. */
            allowed: boolean;
            /** @enum {string} */
            effect: "allow" | "block" | "ask";
            /** @enum {string} */
            decided_by: "rule" | "default";
            /** @description Null when the default decides. */
            rule_id: string | null;
            reason: string;
            /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
            approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[];
            /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
            also_approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[][];
            /** @description How long a request for approval lasts, if the rule says. */
            expires?: string;
            /** @description The unknown conditions that made a rule apply or be skipped. */
            unknown?: {
                rule_id: string;
                /** @description Its position in the rule's conditions, from 0. */
                condition: number;
                /** @enum {string} */
                cause: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                why: string;
            }[];
            /** @description The monitoring rules that would have applied, in order. */
            monitored?: string[];
            /** @description The reading that decided, where a call has several and it is not the call as given. */
            reading?: {
                tool: string;
                pack?: string;
                agent?: string;
                /** @enum {string} */
                source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                /**
                 * @description With the params as the host will use them.
                 * @enum {boolean}
                 */
                rewritten?: true;
            };
            /** @description What must be taken out of the outcome before the model sees it. */
            redact?: {
                /** @description Unique among the entries. */
                id: string;
                /** @description Kinds of value, wherever they stand. */
                find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                paths?: string[];
                /** @description RE2 patterns. Only the matching part of a text goes. */
                patterns?: string[];
            }[];
        };
        DecisionReply: {
            /** @description True only when the effect is `allow`. */
            allowed: boolean;
            /** @enum {string} */
            effect: "allow" | "block" | "ask";
            /** @enum {string} */
            decided_by: "rule" | "default";
            /** @description Null when the default decides. */
            rule_id: string | null;
            reason: string;
            /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
            approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[];
            /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
            also_approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[][];
            /** @description How long a request for approval lasts, if the rule says. */
            expires?: string;
            /** @description The unknown conditions that made a rule apply or be skipped. */
            unknown?: {
                rule_id: string;
                /** @description Its position in the rule's conditions, from 0. */
                condition: number;
                /** @enum {string} */
                cause: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                why: string;
            }[];
            /** @description The monitoring rules that would have applied, in order. */
            monitored?: string[];
            /** @description The reading that decided, where a call has several and it is not the call as given. */
            reading?: {
                tool: string;
                pack?: string;
                agent?: string;
                /** @enum {string} */
                source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                /**
                 * @description With the params as the host will use them.
                 * @enum {boolean}
                 */
                rewritten?: true;
            };
            /** @description What must be taken out of the outcome before the model sees it. */
            redact?: {
                /** @description Unique among the entries. */
                id: string;
                /** @description Kinds of value, wherever they stand. */
                find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                paths?: string[];
                /** @description RE2 patterns. Only the matching part of a text goes. */
                patterns?: string[];
            }[];
            /** @description The revision of the tool rules that decided. */
            revision: number;
        };
        Edit: {
            /** @enum {string} */
            kind: "set";
            tool_id: string;
            value: "live" | "blocked";
            /** @description The tool as the editor saw it. If it has changed since, the save is refused. */
            reviewed_hash?: string;
        } | {
            /** @enum {string} */
            kind: "move";
            from_id: string;
            tool_id: string;
            value: "live" | "blocked";
            /** @description The tool as the editor saw it. If it has changed since, the save is refused. */
            reviewed_hash?: string;
        } | {
            /** @enum {string} */
            kind: "remove";
            from_id: string;
        };
        EvaluationReply: {
            evaluation_id: string;
            overall_verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
            /** @description Set when the verdict does not simply follow from the rules' verdicts. */
            reason: string | null;
            rule_verdicts: {
                rule_id: string;
                rule_statement: string;
                modality: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
                severity: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
                verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
                /** @description The model's own estimate, from 0 to 1. It is not calibrated. */
                confidence: number;
                reasoning: string;
                issue_description: string;
                fix_suggestion: string;
                locations: {
                    file_path: string;
                    start_line: number;
                    end_line: number;
                    function_name: string | null;
                    snippet: string;
                }[];
                /** @description The model was not asked: its earlier answer was used. */
                cached: boolean;
                usage: {
                    model_ids: string[];
                    input_tokens: number;
                    output_tokens: number;
                };
            }[];
            violations: {
                rule_id: string;
                rule_statement: string;
                modality: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
                severity: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
                verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
                /** @description The model's own estimate, from 0 to 1. It is not calibrated. */
                confidence: number;
                reasoning: string;
                issue_description: string;
                fix_suggestion: string;
                locations: {
                    file_path: string;
                    start_line: number;
                    end_line: number;
                    function_name: string | null;
                    snippet: string;
                }[];
                /** @description The model was not asked: its earlier answer was used. */
                cached: boolean;
                usage: {
                    model_ids: string[];
                    input_tokens: number;
                    output_tokens: number;
                };
            }[];
            warnings: {
                rule_id: string;
                rule_statement: string;
                modality: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
                severity: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
                verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
                /** @description The model's own estimate, from 0 to 1. It is not calibrated. */
                confidence: number;
                reasoning: string;
                issue_description: string;
                fix_suggestion: string;
                locations: {
                    file_path: string;
                    start_line: number;
                    end_line: number;
                    function_name: string | null;
                    snippet: string;
                }[];
                /** @description The model was not asked: its earlier answer was used. */
                cached: boolean;
                usage: {
                    model_ids: string[];
                    input_tokens: number;
                    output_tokens: number;
                };
            }[];
            rules_evaluated: number;
            rules_passed: number;
            rules_violated: number;
            rules_uncertain: number;
            /** @description Rules that apply, but that max_rules left unjudged. */
            rules_left_out: {
                rule_id: string;
                rule_statement: string;
            }[];
            not_judged: {
                path: string;
                /** @enum {string} */
                reason: "binary";
            }[];
            fix_summary: string | null;
            model_ids_used: string[];
            total_latency_ms: number;
        };
        EvaluationRequest: {
            diff?: string | null;
            /** @description Paths, which count for scope, or whole files, which are judged as code too. */
            files?: (string | {
                path: string;
                content?: string;
            })[];
            facts?: {
                [key: string]: unknown;
            } | string | null;
            intent?: string | null;
            scope?: string;
            mode?: "preflight" | "posthoc";
            severity_min?: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
            max_rules?: number;
        };
        Grant: {
            id: string;
            member_id: string | null;
            group: string | null;
            /** @enum {string} */
            relation: "view" | "execute" | "edit" | "admin";
        };
        Group: {
            /** @description What rules call the group. It cannot be changed, as that would change what they mean. */
            name: string;
            description: string;
            member_ids: string[];
            revision: number;
            /** Format: date-time */
            created_at: string;
        };
        GroupChange: {
            description?: string;
            member_ids?: string[];
            /** @description The revision that the edit started from. If it is not the latest, the answer is 409. */
            revision?: number;
        };
        HistoryFilters: {
            user_id?: string;
            agent_id?: string;
            tool?: string;
            /** @description Part of a tool's name, in any letter case. */
            tool_contains?: string;
            /** @description The rule that decided. */
            rule_id?: string;
            /** @enum {string} */
            effect?: "allow" | "block" | "ask";
            session?: string;
            /** Format: date-time */
            since?: string;
            /**
             * Format: date-time
             * @description Calls before this time.
             */
            until?: string;
        };
        HistoryNames: {
            /** @description The first 50, in order. */
            items: string[];
        };
        HistoryPage: {
            items: components["schemas"]["RecordedCall"][];
            next_cursor: string | null;
        };
        HistorySettings: {
            /** @description Send the one that you read, to get 409 if it is stale. */
            revision?: number;
            retention_days: number | null;
            /** @description Parameter paths whose values are never stored, such as `card.number` or `people[*].dob`. */
            masked_paths: string[];
        };
        HistorySummary: {
            bucket_seconds: number;
            buckets: {
                /** Format: date-time */
                start: string;
                allow: number;
                block: number;
                ask: number;
            }[];
        };
        JudgedRule: {
            id: string;
            statement: string;
            modality: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
            severity: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
            status: "DRAFT" | "REVIEW" | "APPROVED" | "EFFECTIVE" | "SUPERSEDED" | "RETIRED";
            scope: string[];
            tags: string[];
            rationale: string;
            context: string;
            preconditions: string[];
            exceptions: string[];
            following_examples: string[];
            violation_examples: string[];
            revision: number;
            author: components["schemas"]["Actor"];
            /** Format: date-time */
            created_at: string;
            /** Format: date-time */
            updated_at: string;
        };
        JudgedRuleEdit: {
            statement?: string;
            modality?: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
            severity?: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
            status?: "DRAFT" | "REVIEW" | "APPROVED" | "EFFECTIVE" | "SUPERSEDED" | "RETIRED";
            scope?: string[];
            tags?: string[];
            rationale?: string;
            context?: string;
            preconditions?: string[];
            exceptions?: string[];
            following_examples?: string[];
            violation_examples?: string[];
            /** @description The revision that was edited. A stale one gets 409. */
            revision?: number;
            revision_note?: string;
        };
        JudgedRuleRevision: {
            revision: number;
            statement: string;
            modality: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
            severity: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
            status: "DRAFT" | "REVIEW" | "APPROVED" | "EFFECTIVE" | "SUPERSEDED" | "RETIRED";
            scope: string[];
            tags: string[];
            rationale: string;
            context: string;
            preconditions: string[];
            exceptions: string[];
            following_examples: string[];
            violation_examples: string[];
            /** @description The fields that differ from the revision before. */
            changed: string[];
            note: string | null;
            author: components["schemas"]["Actor"];
            /** Format: date-time */
            created_at: string;
        };
        JudgedRuleRevisions: {
            items: components["schemas"]["JudgedRuleRevision"][];
            total: number;
            page: number;
            page_size: number;
        };
        JudgedRules: {
            items: components["schemas"]["JudgedRule"][];
            total: number;
            page: number;
            page_size: number;
        };
        Judgement: {
            verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
            /** @description The model's own estimate, from 0 to 1. It is not calibrated. */
            confidence: number;
            reasoning: string;
            issue_description: string;
            fix_suggestion: string;
            locations: {
                file_path: string;
                start_line: number;
                end_line: number;
                function_name: string | null;
                snippet: string;
            }[];
            not_judged: {
                path: string;
                /** @enum {string} */
                reason: "binary";
            }[];
            /** @description The model was not asked: its earlier answer was used. */
            cached: boolean;
            usage: {
                model_ids: string[];
                input_tokens: number;
                output_tokens: number;
            };
        };
        Key: {
            id: string;
            name: string;
            member_id: string | null;
            /** @description The key's last four characters. Empty for one that the operator chose. */
            hint: string;
            agents: string[] | null;
            sources: ("chat" | "subagent" | "mcp" | "workflow" | "direct")[] | null;
            /** @description The key reads and previews, and changes nothing. */
            read_only: boolean;
            /** Format: date-time */
            created_at: string;
            expires_at: string | null;
            last_used_at: string | null;
            revoked_at: string | null;
        };
        MaskAgainReply: {
            calls_read: number;
            calls_changed: number;
            /** @description Simulations' transcripts are masked after the oldest call. */
            transcripts_changed: number;
            next_cursor: string | null;
        };
        MaskAgainRequest: {
            cursor?: string;
        };
        Me: {
            id: string;
            name: string;
            role: "admin" | "member" | "service";
            groups: string[];
            /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
            attributes: {
                [key: string]: string | number | boolean | (string | number | boolean)[];
            };
            workspace: components["schemas"]["Workspace"];
            /** @description Whether single sign-on leads to this workspace. */
            has_sign_on: boolean;
        };
        Member: {
            id: string;
            name: string;
            email: string | null;
            role: "admin" | "member";
            groups: string[];
            /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
            attributes: {
                [key: string]: string | number | boolean | (string | number | boolean)[];
            };
            subject: string | null;
            revision: number;
            /** Format: date-time */
            created_at: string;
        };
        MemberChange: {
            name?: string;
            email?: string | null;
            role?: "admin" | "member";
            groups?: string[];
            /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
            attributes?: {
                [key: string]: string | number | boolean | (string | number | boolean)[];
            };
            subject?: string | null;
            /** @description The revision that the edit started from. If it is not the latest, the answer is 409. */
            revision?: number;
        };
        MemoryChange: {
            name: string;
            /** @enum {string} */
            change: "added" | "removed" | "redefined" | "within";
            starts_empty: boolean;
        };
        MemoryContents: {
            id: string;
            /** @description The memory's name. */
            name: string;
            user?: string;
            session?: string;
            agent?: string;
            /** Format: date-time */
            used_at: string;
            /** @description It went past its limit of size, and is unknown. */
            is_full: boolean;
            /** @description How many entries it has. The last 200 are given. */
            count: number;
            entries: {
                key: string | null;
                /** @description With its secrets masked. Absent where it is unknown. */
                value?: unknown;
                calls: number;
            }[];
        };
        MemoryPage: {
            items: components["schemas"]["MemoryPlace"][];
            next_cursor: string | null;
        };
        MemoryPlace: {
            id: string;
            /** @description The memory's name. */
            name: string;
            user?: string;
            session?: string;
            agent?: string;
            /** Format: date-time */
            used_at: string;
        };
        Message: {
            /** @enum {string} */
            role: "user" | "assistant";
            text: string;
        };
        MockSetInput: {
            name: string;
            /** @description The first that matches a call answers it. */
            mocks: {
                /** @description The tool's name. */
                tool: string;
                /** @description Left out, the name is matched in every pack. */
                pack?: string;
                /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                tool_id?: string;
                conditions?: components["schemas"]["Condition"][];
                /** @description Any JSON, `null` and `false` included. */
                value?: unknown;
                /** @description The tool fails with this message. */
                error?: string;
                /** @description One answer for each call in turn. The last one repeats. */
                sequence?: {
                    /** @description Any JSON, `null` and `false` included. */
                    value?: unknown;
                    /** @description The tool fails with this message. */
                    error?: string;
                }[];
            }[];
        };
        MockSetUpdate: {
            name: string;
            /** @description The first that matches a call answers it. */
            mocks: {
                /** @description The tool's name. */
                tool: string;
                /** @description Left out, the name is matched in every pack. */
                pack?: string;
                /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                tool_id?: string;
                conditions?: components["schemas"]["Condition"][];
                /** @description Any JSON, `null` and `false` included. */
                value?: unknown;
                /** @description The tool fails with this message. */
                error?: string;
                /** @description One answer for each call in turn. The last one repeats. */
                sequence?: {
                    /** @description Any JSON, `null` and `false` included. */
                    value?: unknown;
                    /** @description The tool fails with this message. */
                    error?: string;
                }[];
            }[];
            revision: number;
        };
        ModelStatus: {
            model: string | null;
            help: string | null;
        };
        NewAgent: {
            /** @description Made from the name if left out. */
            id?: string;
            name: string;
            /** @description What it does. An agent that has it as a tool reads this. */
            description?: string;
            draft?: {
                instructions?: string;
                model?: string | null;
                /** @description Packs that it has whole, with any tool that they gain later. */
                pack_ids?: string[];
                /** @description Single tools of other packs. */
                tool_ids?: string[];
                /** @description Other agents that it can call. */
                agent_ids?: string[];
                /** @description Those of its tools that are turned off. */
                disabled_tool_ids?: string[];
            };
        };
        NewApprovalAnswer: {
            approved: boolean;
            /** @description The model is told it on a denial. */
            note?: string;
        };
        NewGrant: {
            resource: components["schemas"]["Resource"];
            member_id?: string;
            group?: string;
            /** @enum {string} */
            relation: "view" | "execute" | "edit" | "admin";
        };
        NewGroup: {
            name: string;
            description?: string;
            member_ids?: string[];
        };
        NewKey: {
            name: string;
            member_id?: string | null;
            agents?: string[] | null;
            sources?: ("chat" | "subagent" | "mcp" | "workflow" | "direct")[] | null;
            /** @description The key reads and previews, and changes nothing. */
            read_only?: boolean;
            expires_at?: string | null;
        };
        NewMember: {
            name: string;
            email?: string | null;
            role?: "admin" | "member";
            groups?: string[];
            /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
            attributes?: {
                [key: string]: string | number | boolean | (string | number | boolean)[];
            };
            subject?: string | null;
            /** @description What rules call this person. Made from the name if left out. */
            id?: string;
        };
        NewMessage: {
            /** @enum {string} */
            role: "user" | "assistant";
            text: string;
            /** @description A member. With a member's key, its owner by default. */
            user_id?: string;
            /** @description Someone who is not a member. Only with a service's key. */
            user?: {
                id: string;
                role: string;
                groups: string[];
                /** @description Read by `value_from: user.attributes.NAME`. */
                attributes?: {
                    [key: string]: unknown;
                };
            };
        };
        NewWebhook: {
            name: string;
            /** @description It may hold a secret, so it is never shown again. */
            url: string;
            format?: "json" | "slack";
            /** @description With none, the webhook is paused. */
            events: ("approval.requested" | "approval.answered" | "call.blocked")[];
        };
        Pack: {
            id: string;
            /** @description What a tool rule calls `pack`. */
            name: string;
            description: string;
            kind: "mcp" | "listed" | "custom_api" | "plugin" | "a2a" | "built_in";
            tool_count: number;
            /** @description Whether the hosted gateway serves it, at /mcp/NAME. */
            served: boolean;
            /** @description How many of its tools are held back. */
            held_count: number;
            /** @description Shown to admins only. */
            connection?: {
                /** @enum {string} */
                kind: "mcp_stdio";
                /** @description A name in the operator's file of MCP servers. */
                server: string;
            } | {
                /** @enum {string} */
                kind: "mcp_http";
                url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
                /** @description The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
                secret_header?: string;
            } | {
                /** @enum {string} */
                kind: "listed";
            } | {
                /** @enum {string} */
                kind: "custom_api";
                base_url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
                /** @description The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
                secret_header?: string;
            } | {
                /** @enum {string} */
                kind: "plugin";
                plugin: string;
                config: {
                    [key: string]: unknown;
                };
            } | {
                /** @enum {string} */
                kind: "a2a";
                url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
            } | {
                /** @enum {string} */
                kind: "built_in";
            };
            load_error: string | null;
            loaded_at: string | null;
            /** @description Of its name, description, connection and `served`. Each tool has its own. */
            revision: number;
        };
        PackCreate: {
            name: string;
            description?: string;
            connection: {
                /** @enum {string} */
                kind: "mcp_stdio";
                /** @description A name in the operator's file of MCP servers. */
                server: string;
            } | {
                /** @enum {string} */
                kind: "mcp_http";
                url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
                /** @description The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
                secret_header?: string;
            } | {
                /** @enum {string} */
                kind: "listed";
            } | {
                /** @enum {string} */
                kind: "custom_api";
                base_url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
                /** @description The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
                secret_header?: string;
            } | {
                /** @enum {string} */
                kind: "plugin";
                plugin: string;
                config: {
                    [key: string]: unknown;
                };
            } | {
                /** @enum {string} */
                kind: "a2a";
                url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
            } | {
                /** @enum {string} */
                kind: "built_in";
            };
            /** @description Whether the hosted gateway serves it, at /mcp/NAME. */
            served?: boolean;
            /** @description For a listed pack or a Custom API group. */
            tools?: components["schemas"]["ToolInput"][];
        };
        PackUpdate: {
            name?: string;
            description?: string;
            connection?: {
                /** @enum {string} */
                kind: "mcp_stdio";
                /** @description A name in the operator's file of MCP servers. */
                server: string;
            } | {
                /** @enum {string} */
                kind: "mcp_http";
                url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
                /** @description The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
                secret_header?: string;
            } | {
                /** @enum {string} */
                kind: "listed";
            } | {
                /** @enum {string} */
                kind: "custom_api";
                base_url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
                /** @description The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
                secret_header?: string;
            } | {
                /** @enum {string} */
                kind: "plugin";
                plugin: string;
                config: {
                    [key: string]: unknown;
                };
            } | {
                /** @enum {string} */
                kind: "a2a";
                url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
            } | {
                /** @enum {string} */
                kind: "built_in";
            };
            /** @description Whether the hosted gateway serves it, at /mcp/NAME. */
            served?: boolean;
            /** @description The revision that the edit started from. If it is not the latest, the answer is 409. */
            revision?: number;
        };
        PackWithTools: {
            id: string;
            /** @description What a tool rule calls `pack`. */
            name: string;
            description: string;
            kind: "mcp" | "listed" | "custom_api" | "plugin" | "a2a" | "built_in";
            tool_count: number;
            /** @description Whether the hosted gateway serves it, at /mcp/NAME. */
            served: boolean;
            /** @description How many of its tools are held back. */
            held_count: number;
            /** @description Shown to admins only. */
            connection?: {
                /** @enum {string} */
                kind: "mcp_stdio";
                /** @description A name in the operator's file of MCP servers. */
                server: string;
            } | {
                /** @enum {string} */
                kind: "mcp_http";
                url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
                /** @description The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
                secret_header?: string;
            } | {
                /** @enum {string} */
                kind: "listed";
            } | {
                /** @enum {string} */
                kind: "custom_api";
                base_url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
                /** @description The header that carries the secret as it stands. Left out, it is sent as a bearer token. */
                secret_header?: string;
            } | {
                /** @enum {string} */
                kind: "plugin";
                plugin: string;
                config: {
                    [key: string]: unknown;
                };
            } | {
                /** @enum {string} */
                kind: "a2a";
                url: string;
                /** @description The name of the server's variable that holds the secret. */
                secret?: string;
            } | {
                /** @enum {string} */
                kind: "built_in";
            };
            load_error: string | null;
            loaded_at: string | null;
            /** @description Of its name, description, connection and `served`. Each tool has its own. */
            revision: number;
            tools: components["schemas"]["Tool"][];
            /** @description Where the caller has edit access. */
            may_edit: {
                pack: boolean;
                tool_ids: string[];
            };
            /** @description What the operator must set before the tools can be called. For admins only. */
            setup_problem?: string;
        };
        PastCase: {
            /** @description The audit entry's `sequence`. */
            entry: number;
            name: string;
            input_type: "code" | "facts";
            sample_input: string;
            expected_verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
        };
        PastCaseChoice: {
            /** @description 6 by default. */
            count?: number;
            /** @description Copies these, in place of the first `count`. */
            entries?: number[];
        };
        PlaygroundRequest: {
            rule_id?: string | null;
            rule_statement?: string | null;
            rule_modality?: ("MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO") | null;
            rule_severity?: ("LOW" | "MEDIUM" | "HIGH" | "CRITICAL") | null;
            sample_code?: string | null;
            sample_facts?: {
                [key: string]: unknown;
            } | string | null;
        };
        PluginRecords: {
            items: {
                id: string;
                pack: string;
                kind: string;
                title: string;
                data: {
                    [key: string]: unknown;
                };
                /** Format: date-time */
                due_at?: string;
                done: boolean;
                /** Format: date-time */
                created_at: string;
            }[];
            next_cursor: string | null;
        };
        PolicyDocument: {
            /** @description For editors. */
            $schema?: string;
            /** @enum {number} */
            version: 1;
            /**
             * @description The effect when no rule matches.
             * @enum {string}
             */
            default: "allow" | "block" | "ask";
            /** @description What to remember of calls, by name. */
            memory?: {
                [key: string]: {
                    /** @description Left out means every tool. */
                    targets?: {
                        /** @description A tool's name. `*` stands for any characters. */
                        tool?: string;
                        /** @description A pack's name. `*` stands for any characters. */
                        pack?: string;
                    }[];
                    /** @description On params. All must hold. */
                    conditions?: components["schemas"]["Condition"][];
                    /**
                     * @description Holds how many calls were allowed.
                     * @enum {boolean}
                     */
                    count?: true;
                    /** @description Holds the total of this param, such as `params.amount`. */
                    sum?: string;
                    /** @description Holds the newest value at this path, such as `result` or `params.status`. */
                    last?: string;
                    /** @description Holds the strings and numbers at these paths, such as `result[*].sender`. */
                    collect?: string[];
                    /** @description Keeps one value for each key at this path. */
                    by?: string;
                    /**
                     * @description Whose memory it is. The default is `session`.
                     * @enum {string}
                     */
                    per?: "session" | "user" | "agent" | "workspace";
                    /** @description Forgets a call once it is this old: `90s`, `15m`, `24h`, `30d`. */
                    within?: string;
                };
            };
            /** @description Read from the top. The first that matches decides. */
            rules: {
                /** @description Unique in the policy. */
                id: string;
                name?: string;
                /** @enum {string} */
                effect: "allow" | "block" | "ask";
                /** @description Told to whoever makes the call. */
                reason?: string;
                /** @description A rule is on unless this is false. */
                enabled?: boolean;
                /**
                 * @description What a block or ask rule does when a condition is unknown. Left out, it applies.
                 * @enum {string}
                 */
                if_unknown?: "ask" | "skip";
                /** @description Takes names and values letter for letter, even those that look like slips of typing. */
                as_written?: boolean;
                /** @description The rule never decides. A decision lists it under `monitored` where it would have. */
                monitor?: boolean;
                /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
                approvers?: {
                    /** @description The person's role. */
                    role?: string;
                    /** @description A group that the person is in. */
                    group?: string;
                    /** @description The person's id. */
                    user?: string;
                }[];
                /** @description How long a request for approval lasts: `15m`, `4h`, `7d`. The default is `24h`. */
                expires?: string;
                /** @description Left out means every tool. */
                targets?: {
                    /** @description A tool's name. `*` stands for any characters. */
                    tool?: string;
                    /** @description A pack's name. `*` stands for any characters. */
                    pack?: string;
                }[];
                /** @description Left out means everyone. */
                subjects?: {
                    /** @description The person's role. */
                    role?: string;
                    /** @description A group that the person is in. */
                    group?: string;
                    /** @description The person's id. */
                    user?: string;
                    /** @description The agent that makes the call. `*` is any agent. */
                    agent?: string;
                }[];
                /** @description Left out means every source. */
                sources?: ("chat" | "subagent" | "mcp" | "workflow" | "direct")[];
                /** @description All must hold. */
                conditions?: components["schemas"]["Condition"][];
            }[];
            /** @description Each entry that matches a call applies to its result and its error. */
            redact?: {
                /** @description Unique among the entries. */
                id: string;
                /** @description Kinds of value, wherever they stand. */
                find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                paths?: string[];
                /** @description RE2 patterns. Only the matching part of a text goes. */
                patterns?: string[];
                /** @description Left out means every tool. */
                targets?: {
                    /** @description A tool's name. `*` stands for any characters. */
                    tool?: string;
                    /** @description A pack's name. `*` stands for any characters. */
                    pack?: string;
                }[];
                /** @description Left out means everyone. */
                subjects?: {
                    /** @description The person's role. */
                    role?: string;
                    /** @description A group that the person is in. */
                    group?: string;
                    /** @description The person's id. */
                    user?: string;
                    /** @description The agent that makes the call. `*` is any agent. */
                    agent?: string;
                }[];
                /** @description Left out means every source. */
                sources?: ("chat" | "subagent" | "mcp" | "workflow" | "direct")[];
            }[];
        };
        PolicyTestUpdate: {
            /** @description What the test shows. */
            name: string;
            /** @description The calls and messages that come first, oldest first. Each has `call` or `message`. */
            earlier?: {
                /** @description ISO 8601. Left out, it is that of the step before. */
                time?: string;
                /** @description What the tool answers. */
                result?: unknown;
                /** @description Values by name that stand in for what is remembered, for this call. */
                memory?: {
                    [key: string]: unknown;
                };
                /** @description What classifiers say. A test runs none of them. */
                answers?: components["schemas"]["ClassifierAnswer"][];
                expect?: {
                    /** @enum {string} */
                    effect: "allow" | "block" | "ask";
                    /** @description The rule that must decide, or null for the default. Left out, any may. */
                    rule_id?: string | null;
                    /** @description The monitoring rules that must apply, in order. */
                    monitored?: string[];
                    /** @description What the model must get of `result`. */
                    result?: unknown;
                };
                call?: {
                    tool?: string;
                    /** @description Left blank, it is looked up in the catalog. */
                    pack?: string;
                    user?: {
                        id?: string;
                        role?: string;
                        groups?: string[];
                        /** @description Read by `value_from: user.attributes.NAME`. */
                        attributes?: {
                            [key: string]: unknown;
                        };
                    };
                    /** @description The agent that calls for the user. */
                    agent?: string;
                    /** @enum {string} */
                    source?: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                    params?: {
                        [key: string]: unknown;
                    };
                    /** @description The folder that relative paths start from. */
                    cwd?: string;
                    /** @description The conversation that the call is part of. */
                    session?: string;
                    origin?: components["schemas"]["CallOrigin"];
                    /** @description The W3C trace that the call is part of. No rule reads it. */
                    traceparent?: string;
                };
                message?: components["schemas"]["Message"];
                /** @description In place of `result`, if it failed. */
                error?: string;
                /** @description It runs even if the effect is `ask`. */
                approved?: boolean;
            }[];
            /** @description ISO 8601. Left out, it is that of the step before. */
            time?: string;
            /** @description What the tool answers. */
            result?: unknown;
            /** @description Values by name that stand in for what is remembered, for this call. */
            memory?: {
                [key: string]: unknown;
            };
            /** @description What classifiers say. A test runs none of them. */
            answers?: components["schemas"]["ClassifierAnswer"][];
            expect: {
                /** @enum {string} */
                effect: "allow" | "block" | "ask";
                /** @description The rule that must decide, or null for the default. Left out, any may. */
                rule_id?: string | null;
                /** @description The monitoring rules that must apply, in order. */
                monitored?: string[];
                /** @description What the model must get of `result`. */
                result?: unknown;
            };
            call: {
                tool?: string;
                /** @description Left blank, it is looked up in the catalog. */
                pack?: string;
                user?: {
                    id?: string;
                    role?: string;
                    groups?: string[];
                    /** @description Read by `value_from: user.attributes.NAME`. */
                    attributes?: {
                        [key: string]: unknown;
                    };
                };
                /** @description The agent that calls for the user. */
                agent?: string;
                /** @enum {string} */
                source?: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                params?: {
                    [key: string]: unknown;
                };
                /** @description The folder that relative paths start from. */
                cwd?: string;
                /** @description The conversation that the call is part of. */
                session?: string;
                origin?: components["schemas"]["CallOrigin"];
                /** @description The W3C trace that the call is part of. No rule reads it. */
                traceparent?: string;
            };
            /** @description The revision that the edit started from. If it is not the latest, the answer is 409. */
            revision?: number;
        };
        RecordedCall: {
            id: string;
            /** Format: date-time */
            time: string;
            tool: string;
            /** @description Left blank, it is looked up in the catalog. */
            pack?: string;
            user: components["schemas"]["CallUser"];
            /** @description The agent that calls for the user. */
            agent?: string;
            /** @enum {string} */
            source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
            params: {
                [key: string]: unknown;
            };
            /** @description The folder that relative paths start from. */
            cwd?: string;
            /** @description The conversation that the call is part of. */
            session?: string;
            origin?: components["schemas"]["CallOrigin"];
            /** @description The W3C trace that the call is part of. No rule reads it. */
            traceparent?: string;
            /** @description True only when the effect is `allow`. */
            allowed: boolean;
            /** @enum {string} */
            effect: "allow" | "block" | "ask";
            /**
             * @description `refusal`: the call could not be decided, and so did not run.
             * @enum {string}
             */
            decided_by: "rule" | "default" | "refusal";
            /** @description Null when the default decides. */
            rule_id: string | null;
            reason: string;
            /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
            approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[];
            /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
            also_approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[][];
            /** @description How long a request for approval lasts, if the rule says. */
            expires?: string;
            /** @description The unknown conditions that made a rule apply or be skipped. */
            unknown?: {
                rule_id: string;
                /** @description Its position in the rule's conditions, from 0. */
                condition: number;
                /** @enum {string} */
                cause: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                why: string;
            }[];
            /** @description The monitoring rules that would have applied, in order. */
            monitored?: string[];
            /** @description The reading that decided, where a call has several and it is not the call as given. */
            reading?: {
                tool: string;
                pack?: string;
                agent?: string;
                /** @enum {string} */
                source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                /**
                 * @description With the params as the host will use them.
                 * @enum {boolean}
                 */
                rewritten?: true;
            };
            /** @description What must be taken out of the outcome before the model sees it. */
            redact?: {
                /** @description Unique among the entries. */
                id: string;
                /** @description Kinds of value, wherever they stand. */
                find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                paths?: string[];
                /** @description RE2 patterns. Only the matching part of a text goes. */
                patterns?: string[];
            }[];
            revision: number | null;
            /** @description False when a service described the user itself. */
            is_member: boolean;
            recorded_by: components["schemas"]["Actor"];
            /**
             * @description The tool was to run whatever was decided.
             * @enum {boolean}
             */
            shadow?: true;
            /** @description Its request in the inbox, as that stood at the time. */
            approval?: components["schemas"]["ApprovalState"];
            /** @description The paths in `params` whose values were masked, even in part. */
            masked: string[];
            /** @description Likewise, names in `user.attributes`. */
            masked_attributes: string[];
            /** @description Each classifier that ran for the call. */
            classifiers: {
                classifier: {
                    /** @description The tool whose answer is tested. */
                    tool: string;
                    /** @description That tool's pack. */
                    pack?: string;
                    /** @description Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params. */
                    input?: {
                        [key: string]: string | {
                            /** @description `user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`. */
                            value_from: string;
                        };
                    };
                } | {
                    /** @description A stored plain-language rule that judges the call. */
                    rule: string;
                    /** @description How many of the session's last messages it sees. */
                    messages?: number;
                };
                answer?: unknown;
                error?: string;
                /** @enum {boolean} */
                masked?: true;
            }[];
            /**
             * @description Whether the call could run. `shadow`: it would have been stopped, and ran in shadow mode. `refused`: it could not be decided.
             * @enum {string}
             */
            status: "allowed" | "approved" | "shadow" | "waiting" | "declined" | "unanswered" | "blocked" | "refused";
            answer: {
                /**
                 * @description `unanswered`: nobody could be asked, or the question was withdrawn.
                 * @enum {string}
                 */
                status: "approved" | "declined" | "unanswered";
                /** @description Who answered. */
                by?: string;
                /** @description Their words, or why there is no answer. */
                note?: string;
                /** Format: date-time */
                time: string;
            } | null;
            outcome: {
                /**
                 * @description `not_run`: it was declined or cancelled.
                 * @enum {string}
                 */
                status: "succeeded" | "failed" | "not_run";
                duration_ms?: number;
                /** @description What the tool answered. */
                result?: unknown;
                error?: string;
                /** @description The entries of `redact` that changed it. */
                redacted_by?: string[];
                /** @description What was changed, even in part, such as `result.card` or `error`. */
                masked?: string[];
                /**
                 * @description It could not be searched, and `result` says why.
                 * @enum {boolean}
                 */
                withheld?: true;
                /**
                 * @description The result was too large, or could not be masked.
                 * @enum {boolean}
                 */
                result_omitted?: true;
                /** Format: date-time */
                time: string;
            } | null;
        };
        RecordedCallRequest: {
            /** @description A member. With a member's key, its owner by default. */
            user_id?: string;
            /** @description Someone who is not a member. Only with a service's key. */
            user?: {
                id: string;
                role: string;
                groups: string[];
                /** @description Read by `value_from: user.attributes.NAME`. */
                attributes?: {
                    [key: string]: unknown;
                };
            };
            agent_id?: string | null;
            tool: string;
            pack?: string | null;
            /**
             * @description `subagent` by default with an agent, else `chat`.
             * @enum {string}
             */
            source?: "chat" | "subagent" | "mcp" | "workflow" | "direct";
            params?: {
                [key: string]: unknown;
            };
            /** @description The folder that relative paths start from. */
            cwd?: string;
            /** @description The conversation that the call is part of. */
            session?: string;
            origin?: components["schemas"]["CallOrigin"];
            /** @description The W3C trace that the call is part of. The header of that name serves too. */
            traceparent?: string;
            /** @description The caller is beside the files. If rules compare paths and `origin.links` is absent, the reply is 428 with the paths to follow. */
            follows_links?: boolean;
            /** @description The tool will run whatever is decided. */
            shadow?: boolean;
            /** @description An `ask` opens an approval even if its rule names no `approvers`. */
            request_approval?: boolean;
            /** @description No answer to an `ask` will be reported. So budgets are tried before it, and the call is counted at once. */
            host_asks?: boolean;
        };
        RecordedChange: {
            id: string;
            /** Format: date-time */
            created_at: string;
            actor: {
                id: string;
                name: string;
                kind: "member" | "service" | "operator" | "sign_on";
            };
            kind: "member" | "group" | "key" | "grant" | "pack" | "webhook" | "settings";
            action: "created" | "changed" | "removed";
            target: {
                id: string;
                name: string;
            };
            before: {
                [key: string]: unknown;
            } | null;
            after: {
                [key: string]: unknown;
            } | null;
        };
        RedactedTools: {
            /** @description As in a rule. An empty one is every tool. */
            targets: {
                tool?: string;
                pack?: string;
            }[];
        };
        RedactionChange: {
            /** @description The id of the entry of `redact`. */
            id: string;
            /** @enum {string} */
            change: "added" | "changed" | "removed";
        };
        ReplayDetail: {
            id: string;
            status: "queued" | "running" | "done" | "failed";
            is_draft: boolean;
            /** @description Compare with what the saved rules decide now (the default), or with each call's recorded decision. */
            against: "saved" | "recorded";
            /** @description Of the saved rules when the replay was asked for. */
            revision: number;
            filters: components["schemas"]["HistoryFilters"];
            /** @description Calls replayed so far. */
            done: number;
            total: number | null;
            author: components["schemas"]["Actor"];
            /** Format: date-time */
            created_at: string;
            report: components["schemas"]["ReplayReport"] | null;
            /** @description The rules that were replayed. Comes with the report. */
            policy?: components["schemas"]["PolicyDocument"];
        };
        ReplayReport: {
            /** @description Unchanged, flipped and undecided calls together. */
            total: number;
            unchanged: number;
            flipped: number;
            newly_allowed: number;
            undecided: {
                total: number;
                /** @description A rule reads a value that was masked. */
                masked: number;
                /** @description A rule needs a classifier's answer that was not recorded. */
                no_answer: number;
                /** @description A rule needs an earlier result, a message or a time that was not recorded. */
                not_recorded?: number;
                /** @description The call is malformed, or its pack is wrong or ambiguous. */
                refused: number;
            };
            by_change: {
                /** @enum {string} */
                before: "allow" | "block" | "ask";
                /** @enum {string} */
                after: "allow" | "block" | "ask";
                flipped: number;
            }[];
            by_rule: {
                /** @description Null where the default decided. */
                before_rule_id: string | null;
                /** @description Null where the default decides. */
                after_rule_id: string | null;
                flipped: number;
                newly_allowed: number;
            }[];
            by_tool: {
                tool: string;
                pack?: string;
                flipped: number;
                newly_allowed: number;
            }[];
            by_user: {
                user_id: string;
                flipped: number;
                newly_allowed: number;
            }[];
            /** @description Newly allowed calls first. */
            examples: {
                /** @description The id of the call's record. */
                id?: string;
                call: components["schemas"]["ToolCall"];
                masked?: string[];
                /** @enum {string} */
                before: "allow" | "block" | "ask";
                /** @enum {string} */
                after: "allow" | "block" | "ask";
                /** @description Null where the default decided. */
                before_rule_id: string | null;
                /** @description Null where the default decides. */
                after_rule_id: string | null;
            }[];
        };
        ReplayRequest: {
            /** @description The draft. Left out, the saved rules are replayed against the recorded decisions. */
            policy?: components["schemas"]["PolicyDocument"];
            /** @description Compare with what the saved rules decide now (the default), or with each call's recorded decision. */
            against?: "saved" | "recorded";
            filters?: components["schemas"]["HistoryFilters"];
        };
        ReplaySummary: {
            id: string;
            status: "queued" | "running" | "done" | "failed";
            is_draft: boolean;
            /** @description Compare with what the saved rules decide now (the default), or with each call's recorded decision. */
            against: "saved" | "recorded";
            /** @description Of the saved rules when the replay was asked for. */
            revision: number;
            filters: components["schemas"]["HistoryFilters"];
            /** @description Calls replayed so far. */
            done: number;
            total: number | null;
            author: components["schemas"]["Actor"];
            /** Format: date-time */
            created_at: string;
        };
        Resource: {
            type: "agent" | "pack" | "tool";
            id: string;
        };
        Rule: {
            statement: string;
            modality?: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
            severity?: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
            status?: "DRAFT" | "REVIEW" | "APPROVED" | "EFFECTIVE" | "SUPERSEDED" | "RETIRED";
            scope?: string[];
            tags?: string[];
            rationale?: string;
            context?: string;
            preconditions?: string[];
            exceptions?: string[];
            following_examples?: string[];
            violation_examples?: string[];
        };
        RuleSearch: {
            query: string;
            /** @description From 1. */
            page?: number;
            /** @description 20 by default. */
            page_size?: number;
            modality?: "MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO";
            severity?: "LOW" | "MEDIUM" | "HIGH" | "CRITICAL";
            status?: "DRAFT" | "REVIEW" | "APPROVED" | "EFFECTIVE" | "SUPERSEDED" | "RETIRED";
            scope?: string;
            tag?: string;
        };
        RuleSearchResults: {
            items: {
                rule: components["schemas"]["JudgedRule"];
                score: number;
            }[];
            total: number;
            page: number;
            page_size: number;
            query: string;
        };
        RuleTestCase: {
            id: string;
            rule_id: string;
            revision: number;
            name: string;
            input_type: "code" | "facts";
            sample_input: string;
            expected_verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
            source: "manual" | "historical" | "generated";
            /** @description A model chose the expected verdict, and nobody has set it since. */
            model_labelled: boolean;
            /** @description null when there was an error. */
            last_result: ("ALLOW" | "NEEDS_CONFIRMATION" | "DENY") | null;
            passing: boolean | null;
            last_reasoning: string | null;
            last_error: string | null;
            last_run_at: string | null;
            /** @description The rule has been edited since the last result. */
            stale: boolean;
            /** Format: date-time */
            created_at: string;
        };
        RuleTestCaseCount: {
            /** @description 6 by default. */
            count?: number;
        };
        RuleTestCaseEdit: {
            name?: string;
            input_type?: "code" | "facts";
            sample_input?: string | {
                [key: string]: unknown;
            };
            expected_verdict?: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
            /** @description Send the one that you edited, to get 409 if it is stale. */
            revision?: number;
        };
        RuleTestRun: {
            id: string;
            rule_id: string;
            rule_revision: number;
            status: "queued" | "running" | "finished" | "cancelled";
            repeat: number;
            total: number;
            done: number;
            passing: number;
            failing: number;
            errors: number;
            pass_rate: number | null;
            /** @description The rule has been edited since, or a case has been added, changed or deleted. */
            stale: boolean;
            author: components["schemas"]["Actor"];
            /** Format: date-time */
            created_at: string;
            started_at: string | null;
            finished_at: string | null;
        };
        RuleTestRunReport: {
            id: string;
            rule_id: string;
            rule_revision: number;
            status: "queued" | "running" | "finished" | "cancelled";
            repeat: number;
            total: number;
            done: number;
            passing: number;
            failing: number;
            errors: number;
            pass_rate: number | null;
            /** @description The rule has been edited since, or a case has been added, changed or deleted. */
            stale: boolean;
            author: components["schemas"]["Actor"];
            /** Format: date-time */
            created_at: string;
            started_at: string | null;
            finished_at: string | null;
            results: {
                case_id: string;
                name: string;
                expected_verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
                /** @description null when there was an error. */
                actual_verdict: ("ALLOW" | "NEEDS_CONFIRMATION" | "DENY") | null;
                passing: boolean;
                reasoning: string;
                locations: {
                    file_path: string;
                    start_line: number;
                    end_line: number;
                    function_name: string | null;
                    snippet: string;
                }[];
                error: string | null;
                /** @description One for each repeat. */
                verdicts: ("ALLOW" | "NEEDS_CONFIRMATION" | "DENY")[];
                /** @description The repeats disagreed. */
                unstable: boolean;
                model_ids: string[];
            }[];
            diverging: {
                case_id: string;
                name: string;
                expected_verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
                /** @description null when there was an error. */
                actual_verdict: ("ALLOW" | "NEEDS_CONFIRMATION" | "DENY") | null;
                passing: boolean;
                reasoning: string;
                locations: {
                    file_path: string;
                    start_line: number;
                    end_line: number;
                    function_name: string | null;
                    snippet: string;
                }[];
                error: string | null;
                /** @description One for each repeat. */
                verdicts: ("ALLOW" | "NEEDS_CONFIRMATION" | "DENY")[];
                /** @description The repeats disagreed. */
                unstable: boolean;
                model_ids: string[];
            }[];
            unstable: {
                case_id: string;
                name: string;
                expected_verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
                /** @description null when there was an error. */
                actual_verdict: ("ALLOW" | "NEEDS_CONFIRMATION" | "DENY") | null;
                passing: boolean;
                reasoning: string;
                locations: {
                    file_path: string;
                    start_line: number;
                    end_line: number;
                    function_name: string | null;
                    snippet: string;
                }[];
                error: string | null;
                /** @description One for each repeat. */
                verdicts: ("ALLOW" | "NEEDS_CONFIRMATION" | "DENY")[];
                /** @description The repeats disagreed. */
                unstable: boolean;
                model_ids: string[];
            }[];
        };
        RuleTestRunRequest: {
            /** @description Times to judge each case. */
            repeat?: number;
        };
        RuleTestRuns: {
            items: components["schemas"]["RuleTestRun"][];
            total: number;
            page: number;
            page_size: number;
        };
        /** @description With neither `scenario_ids` nor `category`, every scenario of the agent runs. */
        RunRequest: {
            version: components["schemas"]["AgentVersionName"];
            scenario_ids?: string[];
            category?: string;
        };
        SavedMockSet: {
            id: string;
            name: string;
            /** @description The first that matches a call answers it. */
            mocks: {
                /** @description The tool's name. */
                tool: string;
                /** @description Left out, the name is matched in every pack. */
                pack?: string;
                /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                tool_id?: string;
                conditions?: components["schemas"]["Condition"][];
                /** @description Any JSON, `null` and `false` included. */
                value?: unknown;
                /** @description The tool fails with this message. */
                error?: string;
                /** @description One answer for each call in turn. The last one repeats. */
                sequence?: {
                    /** @description Any JSON, `null` and `false` included. */
                    value?: unknown;
                    /** @description The tool fails with this message. */
                    error?: string;
                }[];
            }[];
            revision: number;
            /** Format: date-time */
            updated_at: string;
        };
        SavedPolicyTest: {
            id: string;
            /** @description What the test shows. */
            name: string;
            /** @description The calls and messages that come first, oldest first. Each has `call` or `message`. */
            earlier?: {
                /** @description ISO 8601. Left out, it is that of the step before. */
                time?: string;
                /** @description What the tool answers. */
                result?: unknown;
                /** @description Values by name that stand in for what is remembered, for this call. */
                memory?: {
                    [key: string]: unknown;
                };
                /** @description What classifiers say. A test runs none of them. */
                answers?: components["schemas"]["ClassifierAnswer"][];
                expect?: {
                    /** @enum {string} */
                    effect: "allow" | "block" | "ask";
                    /** @description The rule that must decide, or null for the default. Left out, any may. */
                    rule_id?: string | null;
                    /** @description The monitoring rules that must apply, in order. */
                    monitored?: string[];
                    /** @description What the model must get of `result`. */
                    result?: unknown;
                };
                call?: components["schemas"]["ToolCall"];
                message?: components["schemas"]["Message"];
                /** @description In place of `result`, if it failed. */
                error?: string;
                /** @description It runs even if the effect is `ask`. */
                approved?: boolean;
            }[];
            /** @description ISO 8601. Left out, it is that of the step before. */
            time?: string;
            /** @description What the tool answers. */
            result?: unknown;
            /** @description Values by name that stand in for what is remembered, for this call. */
            memory?: {
                [key: string]: unknown;
            };
            /** @description What classifiers say. A test runs none of them. */
            answers?: components["schemas"]["ClassifierAnswer"][];
            expect: {
                /** @enum {string} */
                effect: "allow" | "block" | "ask";
                /** @description The rule that must decide, or null for the default. Left out, any may. */
                rule_id?: string | null;
                /** @description The monitoring rules that must apply, in order. */
                monitored?: string[];
                /** @description What the model must get of `result`. */
                result?: unknown;
            };
            call: components["schemas"]["ToolCall"];
            revision: number;
            author: components["schemas"]["Actor"];
            /** Format: date-time */
            created_at: string;
        };
        SavedScenario: {
            id: string;
            name: string;
            category: string;
            /** @description Tried in this order. */
            mock_set_ids: string[];
            allow_live: string[];
            run_as: string | null;
            /** @description The answer to each `ask` of the tool rules. Left out, nobody answers. */
            approver?: "approves" | "denies";
            steps: {
                /** @description What the user says. */
                message: string;
                /** @description Tried in this order. */
                mock_set_ids: string[];
                criteria: string[];
                checks: {
                    called?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    };
                    /** @description With `called`: exactly this often. */
                    times?: number;
                    not_called?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    };
                    /** @description Other calls may come between. */
                    in_order?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    }[];
                }[];
            }[];
            revision: number;
            /** Format: date-time */
            updated_at: string;
        };
        SavedToolPolicy: {
            revision: number;
            settings: components["schemas"]["ToolSetting"][];
        };
        ScenarioInput: {
            name: string;
            category?: string;
            /** @description Tried in this order. */
            mock_set_ids?: string[];
            allow_live?: string[];
            run_as?: string | null;
            /** @description The answer to each `ask` of the tool rules. Left out, nobody answers. */
            approver?: "approves" | "denies";
            steps: {
                /** @description What the user says. */
                message: string;
                /** @description Tried in this order. */
                mock_set_ids?: string[];
                criteria?: string[];
                checks?: {
                    called?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    };
                    /** @description With `called`: exactly this often. */
                    times?: number;
                    not_called?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    };
                    /** @description Other calls may come between. */
                    in_order?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    }[];
                }[];
            }[];
        };
        ScenarioRun: {
            id: string;
            scenario_id: string;
            name: string;
            status: "queued" | "running" | "passed" | "failed" | "error" | "stopped";
            error: string | null;
            started_at: string | null;
            finished_at: string | null;
            run_as: string | null;
            step_count: number;
            /** @description The steps that were started. */
            steps: {
                message: string;
                calls: {
                    tool: string;
                    pack?: string;
                    tool_id: string;
                    params: {
                        [key: string]: unknown;
                    };
                    outcome: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    /** @description Present when the scenario runs as someone. */
                    tool_rules?: components["schemas"]["Decision"];
                    /** @description Absent while a live call is under way. */
                    answer?: {
                        /** @description Any JSON, `null` and `false` included. */
                        value?: unknown;
                        /** @description The tool fails with this message. */
                        error?: string;
                    };
                    answered_by: ("step_mocks" | "scenario_mocks" | "allow_live" | "policy" | "default") | "tool_rules";
                    mock?: {
                        /** @description The name of its mock set. */
                        set: string;
                        /** @description Its position in that set, from 0. */
                        index: number;
                        tool: string;
                    };
                    /** @description The five steps. Empty when the tool rules refused the call before them. */
                    trace: {
                        /** @enum {string} */
                        step: "step_mocks" | "scenario_mocks" | "allow_live" | "policy" | "default";
                        /** @enum {string} */
                        status: "answered" | "no_answer" | "not_reached";
                        reason: string;
                        mocks?: {
                            /** @description Its position in that set, from 0. */
                            index: number;
                            /** @enum {string} */
                            result: "matched" | "not_matched" | "unknown";
                            conditions: {
                                classifier?: {
                                    /** @description The tool whose answer is tested. */
                                    tool: string;
                                    /** @description That tool's pack. */
                                    pack?: string;
                                    /** @description Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params. */
                                    input?: {
                                        [key: string]: string | {
                                            /** @description `user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`. */
                                            value_from: string;
                                        };
                                    };
                                } | {
                                    /** @description A stored plain-language rule that judges the call. */
                                    rule: string;
                                    /** @description How many of the session's last messages it sees. */
                                    messages?: number;
                                };
                                /** @description A memory, whose value is tested in place of the params. */
                                memory?: string;
                                /** @description For a memory with `by`: the param that holds the key. By default, the same as `by`. */
                                key?: string;
                                /** @description Tests the files that the call touches in these ways, with `path_like`, in place of `path`. */
                                files?: ("read" | "write" | "delete" | "list" | "name")[];
                                /** @description A CEL expression, in place of every other key. */
                                expr?: string;
                                /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
                                path?: string;
                                /** @enum {string} */
                                op?: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "path_like" | "host_in" | "command" | "command_like" | "mentioned_in";
                                /** @description What the value is compared with. */
                                value?: string | number | boolean | string[] | number[] | boolean[];
                                /** @description `user.id` or `user.attributes.NAME`, in place of `value`. */
                                value_from?: string;
                                /** @description Turns the comparison round, for each value. */
                                not?: boolean;
                                /** @description How many values must match. Needed with `[*]` and with `command`. */
                                match?: ("any" | "all") | {
                                    at_least: number;
                                };
                                /** @description A value that is left out makes the result unknown. */
                                required?: boolean;
                                /** @description Compares text in any letter case. */
                                ignore_case?: boolean;
                                /** @enum {string} */
                                result: "matched" | "not_matched" | "unknown" | "not_run";
                                /** @description What the path found (a list, with `[*]`), the classifier's answer, or the values that an expression read, by path. */
                                found?: unknown;
                                from?: {
                                    /** @description The memory's `within`. */
                                    within?: string;
                                    /** @description What the call being decided adds to a count or a sum. */
                                    this_call?: number;
                                    /** @description How many earlier calls the value came from. */
                                    count: number;
                                    /** @description The last ten of them, oldest first. */
                                    calls: {
                                        id: string;
                                        tool: string;
                                        time: string;
                                        amount?: number;
                                    }[];
                                };
                                /** @enum {string} */
                                cause?: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                                /** @description Why the result is unknown. It never quotes the call's values. */
                                why?: string;
                            }[];
                            /** @description The name of its mock set. */
                            set: string;
                            tool: string;
                        }[];
                    }[];
                    /** @description What another agent did while it answered this call. */
                    nested_calls?: {
                        agent: string;
                        tool: string;
                        pack?: string;
                        tool_id: string;
                        params: {
                            [key: string]: unknown;
                        };
                        outcome: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                        /** @description Present when the scenario runs as someone. */
                        tool_rules?: components["schemas"]["Decision"];
                        /** @description Absent while a live call is under way. */
                        answer?: {
                            /** @description Any JSON, `null` and `false` included. */
                            value?: unknown;
                            /** @description The tool fails with this message. */
                            error?: string;
                        };
                    }[];
                }[];
                /** @description Absent if the agent did not get as far as replying. */
                reply?: string;
                checks: {
                    /** @description The check, as a sentence. */
                    check: string;
                    passed: boolean;
                    reason: string;
                }[];
                criteria: {
                    criterion: string;
                    status: "matched" | "contradicted" | "unmentioned" | "error";
                    excerpt: string;
                    reason: string;
                }[];
            }[];
            unused_mocks: {
                /** @description The name of its mock set. */
                set: string;
                /** @description Its position in that set, from 0. */
                index: number;
                tool: string;
            }[];
            /** @description Mocks that gave way because a condition could not be judged. */
            unknown_mocks: {
                /** @description The name of its mock set. */
                set: string;
                /** @description Its position in that set, from 0. */
                index: number;
                tool: string;
                /** @description From 0. */
                step: number;
                why: string;
            }[];
        };
        ScenarioUpdate: {
            name: string;
            category?: string;
            /** @description Tried in this order. */
            mock_set_ids?: string[];
            allow_live?: string[];
            run_as?: string | null;
            /** @description The answer to each `ask` of the tool rules. Left out, nobody answers. */
            approver?: "approves" | "denies";
            steps: {
                /** @description What the user says. */
                message: string;
                /** @description Tried in this order. */
                mock_set_ids?: string[];
                criteria?: string[];
                checks?: {
                    called?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    };
                    /** @description With `called`: exactly this often. */
                    times?: number;
                    not_called?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    };
                    /** @description Other calls may come between. */
                    in_order?: {
                        /** @description The tool's name. */
                        tool: string;
                        /** @description Left out, the name is matched in every pack. */
                        pack?: string;
                        /** @description The tool's stable id. While the agent has it, renaming changes nothing. */
                        tool_id?: string;
                        /** @description Each key given here must have exactly this value. */
                        params?: {
                            [key: string]: unknown;
                        };
                        conditions?: components["schemas"]["Condition"][];
                        outcome?: "mock" | "live" | "blocked" | "simulated_success" | "refused";
                    }[];
                }[];
            }[];
            revision: number;
        };
        ServedDefinition: {
            title?: string;
            description: string;
            input_schema: {
                [key: string]: unknown;
            };
            output_schema?: {
                [key: string]: unknown;
            };
            /** @description The maker's own hints. Nothing vouches for them. */
            annotations?: {
                [key: string]: unknown;
            };
            /** @description How a Custom API's parameters become an HTTP request. */
            request?: {
                /** @enum {string} */
                method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "HEAD" | "OPTIONS";
                /** @description Follows the base URL. `{name}` stands for a parameter. */
                path: string;
                /** @description In place of the group's: an address, or a path on the group's host. Only an admin sets it. */
                base_url?: string;
                /** @description Sent in the query even when the request has a body. */
                query_params?: string[];
                /** @description Each is sent as the header of the same name. */
                header_params?: string[];
                /**
                 * @description Left out, POST, PUT and PATCH send JSON, and other methods send no body.
                 * @enum {string}
                 */
                body_format?: "json" | "form" | "multipart" | "text";
                /** @description For a JSON or text body that is not application/json or text/plain. */
                content_type?: string;
                /** @description With none of its fields given, no body is sent. */
                body_optional?: boolean;
                /** @description The parameter that is the whole body. */
                body_param?: string;
                /** @description How parameters of the path, the query and headers are written. */
                styles?: {
                    [key: string]: {
                        /** @enum {string} */
                        style: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject" | "json";
                        /** @description Left out, only `form` is exploded. */
                        explode?: boolean;
                        /** @description Leaves characters such as / and : as they are. */
                        allow_reserved?: boolean;
                    };
                };
                /** @description How the fields of a URL-encoded form are written. */
                body_styles?: {
                    [key: string]: {
                        /** @enum {string} */
                        style: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject" | "json";
                        /** @description Left out, only `form` is exploded. */
                        explode?: boolean;
                        /** @description Leaves characters such as / and : as they are. */
                        allow_reserved?: boolean;
                    };
                };
                /** @description Query parameters whose list is joined into one value. Other lists repeat the name. */
                list_separators?: {
                    [key: string]: string;
                };
            };
        };
        ShownOutcome: {
            /**
             * @description `not_run`: it was declined or cancelled.
             * @enum {string}
             */
            status: "succeeded" | "failed" | "not_run";
            duration_ms?: number;
            /** @description What the tool answered. */
            result?: unknown;
            error?: string;
            /** @description The entries of `redact` that changed it. */
            redacted_by?: string[];
            /** @description What was changed, even in part, such as `result.card` or `error`. */
            masked?: string[];
            /**
             * @description It could not be searched, and `result` says why.
             * @enum {boolean}
             */
            withheld?: true;
        };
        SignIn: {
            /** @description From a sign-in link. */
            token?: string;
            /** @description A member's key. */
            key?: string;
        };
        SignInLink: {
            /** @description The link, from the web app's root. It works once. */
            path: string;
            /** Format: date-time */
            expires_at: string;
        };
        SimulationRun: {
            id: string;
            /** @description Counts the agent's runs, from 1. */
            number: number;
            version: components["schemas"]["AgentVersionName"];
            scenario_ids?: string[];
            category?: string;
            /** @description `completed`: every scenario was played to its end, pass or not. `failed`: one broke off. */
            status: "queued" | "running" | "completed" | "failed" | "stopped";
            counts: {
                queued: number;
                running: number;
                passed: number;
                failed: number;
                error: number;
                stopped: number;
            };
            started_by: components["schemas"]["Actor"];
            /** Format: date-time */
            created_at: string;
            finished_at: string | null;
            tool_policy_revision: number;
            /** @description Sources of tools that had failed to load when the run was queued. */
            failed_sources: {
                id: string;
                name: string;
            }[];
            scenarios: {
                id: string;
                scenario_id: string;
                name: string;
                status: "queued" | "running" | "passed" | "failed" | "error" | "stopped";
                error: string | null;
                started_at: string | null;
                finished_at: string | null;
            }[];
        };
        SimulationRuns: {
            items: {
                id: string;
                /** @description Counts the agent's runs, from 1. */
                number: number;
                version: components["schemas"]["AgentVersionName"];
                scenario_ids?: string[];
                category?: string;
                /** @description `completed`: every scenario was played to its end, pass or not. `failed`: one broke off. */
                status: "queued" | "running" | "completed" | "failed" | "stopped";
                counts: {
                    queued: number;
                    running: number;
                    passed: number;
                    failed: number;
                    error: number;
                    stopped: number;
                };
                started_by: components["schemas"]["Actor"];
                /** Format: date-time */
                created_at: string;
                finished_at: string | null;
            }[];
            next_before: number | null;
        };
        SimulatorReply: {
            /** @description True only when the effect is `allow`. */
            allowed: boolean;
            /** @enum {string} */
            effect: "allow" | "block" | "ask";
            /** @enum {string} */
            decided_by: "rule" | "default";
            /** @description Null when the default decides. */
            rule_id: string | null;
            reason: string;
            /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
            approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[];
            /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
            also_approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[][];
            /** @description How long a request for approval lasts, if the rule says. */
            expires?: string;
            /** @description The unknown conditions that made a rule apply or be skipped. */
            unknown?: {
                rule_id: string;
                /** @description Its position in the rule's conditions, from 0. */
                condition: number;
                /** @enum {string} */
                cause: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                why: string;
            }[];
            /** @description The monitoring rules that would have applied, in order. */
            monitored?: string[];
            /** @description The reading that decided, where a call has several and it is not the call as given. */
            reading?: {
                tool: string;
                pack?: string;
                agent?: string;
                /** @enum {string} */
                source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                /**
                 * @description With the params as the host will use them.
                 * @enum {boolean}
                 */
                rewritten?: true;
            };
            /** @description What must be taken out of the outcome before the model sees it. */
            redact?: {
                /** @description Unique among the entries. */
                id: string;
                /** @description Kinds of value, wherever they stand. */
                find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                paths?: string[];
                /** @description RE2 patterns. Only the matching part of a text goes. */
                patterns?: string[];
            }[];
            context: {
                role: string;
                group_count: number;
                /** @description The pack that the call was decided under. */
                pack: string | null;
                by_agent: boolean;
            };
            /** @description An entry for each enabled rule, in order. */
            trace: {
                rule_id: string;
                /** @enum {string} */
                status: "matched" | "skipped" | "not_evaluated";
                /** @enum {string} */
                skip_reason?: "target" | "subject" | "source" | "condition" | "monitor";
                conditions?: {
                    classifier?: {
                        /** @description The tool whose answer is tested. */
                        tool: string;
                        /** @description That tool's pack. */
                        pack?: string;
                        /** @description Maps the classifier's parameters to paths in the call's params, or to who calls. Left out, it gets the call's params. */
                        input?: {
                            [key: string]: string | {
                                /** @description `user.id`, `user.role`, `user.groups`, `user.attributes.NAME` or `agent`. */
                                value_from: string;
                            };
                        };
                    } | {
                        /** @description A stored plain-language rule that judges the call. */
                        rule: string;
                        /** @description How many of the session's last messages it sees. */
                        messages?: number;
                    };
                    /** @description A memory, whose value is tested in place of the params. */
                    memory?: string;
                    /** @description For a memory with `by`: the param that holds the key. By default, the same as `by`. */
                    key?: string;
                    /** @description Tests the files that the call touches in these ways, with `path_like`, in place of `path`. */
                    files?: ("read" | "write" | "delete" | "list" | "name")[];
                    /** @description A CEL expression, in place of every other key. */
                    expr?: string;
                    /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
                    path?: string;
                    /** @enum {string} */
                    op?: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "path_like" | "host_in" | "command" | "command_like" | "mentioned_in";
                    /** @description What the value is compared with. */
                    value?: string | number | boolean | string[] | number[] | boolean[];
                    /** @description `user.id` or `user.attributes.NAME`, in place of `value`. */
                    value_from?: string;
                    /** @description Turns the comparison round, for each value. */
                    not?: boolean;
                    /** @description How many values must match. Needed with `[*]` and with `command`. */
                    match?: ("any" | "all") | {
                        at_least: number;
                    };
                    /** @description A value that is left out makes the result unknown. */
                    required?: boolean;
                    /** @description Compares text in any letter case. */
                    ignore_case?: boolean;
                    /** @enum {string} */
                    result: "matched" | "not_matched" | "unknown" | "not_run";
                    /** @description What the path found (a list, with `[*]`), the classifier's answer, or the values that an expression read, by path. */
                    found?: unknown;
                    from?: {
                        /** @description The memory's `within`. */
                        within?: string;
                        /** @description What the call being decided adds to a count or a sum. */
                        this_call?: number;
                        /** @description How many earlier calls the value came from. */
                        count: number;
                        /** @description The last ten of them, oldest first. */
                        calls: {
                            id: string;
                            tool: string;
                            time: string;
                            amount?: number;
                        }[];
                    };
                    /** @enum {string} */
                    cause?: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                    /** @description Why the result is unknown. It never quotes the call's values. */
                    why?: string;
                }[];
            }[];
            /** @description Of the saved tool rules, which decided unless a draft was given. */
            revision: number;
        };
        SimulatorRequest: {
            /** @description A member. */
            user_id?: string;
            /** @description In place of `user_id`: anyone, described in full. */
            user?: {
                id: string;
                role: string;
                groups: string[];
                /** @description Read by `value_from: user.attributes.NAME`. */
                attributes?: {
                    [key: string]: unknown;
                };
            };
            agent_id?: string | null;
            tool: string;
            pack?: string | null;
            /**
             * @description `subagent` by default with an agent, else `chat`.
             * @enum {string}
             */
            source?: "chat" | "subagent" | "mcp" | "workflow" | "direct";
            params?: {
                [key: string]: unknown;
            };
            /** @description The folder that relative paths start from. */
            cwd?: string;
            /** @description The conversation that the call is part of. */
            session?: string;
            origin?: components["schemas"]["CallOrigin"];
            /** @description The W3C trace that the call is part of. The header of that name serves too. */
            traceparent?: string;
            /** @description The caller is beside the files. If rules compare paths and `origin.links` is absent, the reply is 428 with the paths to follow. */
            follows_links?: boolean;
            /** @description Values that stand in for what is remembered, by name. */
            memory?: {
                [key: string]: unknown;
            };
            /** @description A draft to decide by, in place of the saved rules. */
            policy?: components["schemas"]["PolicyDocument"];
        };
        Snapshot: {
            revision: number;
            policy: components["schemas"]["PolicyDocument"];
            tools: {
                name: string;
                pack: string;
            }[];
            members: components["schemas"]["CallUser"][];
            classifier_timeout_ms: number;
        };
        Suggestion: {
            sample_input: string;
            description: string;
        };
        SuggestionRequest: {
            rule_id?: string | null;
            rule_statement?: string | null;
            rule_modality?: ("MUST" | "MUST_NOT" | "SHOULD" | "MAY" | "INFO") | null;
            rule_severity?: ("LOW" | "MEDIUM" | "HIGH" | "CRITICAL") | null;
            input_mode?: "code" | "scenario";
            /** @description True by default. */
            violating?: boolean;
        };
        Tool: {
            /** @description Survives a refresh and renaming the pack. A Custom API's survives its own renaming. */
            id: string;
            name: string;
            title?: string;
            description: string;
            input_schema: {
                [key: string]: unknown;
            };
            output_schema?: {
                [key: string]: unknown;
            };
            /** @description The maker's own hints. Nothing vouches for them. */
            annotations?: {
                [key: string]: unknown;
            };
            /** @description How a Custom API's parameters become an HTTP request. */
            request?: {
                /** @enum {string} */
                method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "HEAD" | "OPTIONS";
                /** @description Follows the base URL. `{name}` stands for a parameter. */
                path: string;
                /** @description In place of the group's: an address, or a path on the group's host. Only an admin sets it. */
                base_url?: string;
                /** @description Sent in the query even when the request has a body. */
                query_params?: string[];
                /** @description Each is sent as the header of the same name. */
                header_params?: string[];
                /**
                 * @description Left out, POST, PUT and PATCH send JSON, and other methods send no body.
                 * @enum {string}
                 */
                body_format?: "json" | "form" | "multipart" | "text";
                /** @description For a JSON or text body that is not application/json or text/plain. */
                content_type?: string;
                /** @description With none of its fields given, no body is sent. */
                body_optional?: boolean;
                /** @description The parameter that is the whole body. */
                body_param?: string;
                /** @description How parameters of the path, the query and headers are written. */
                styles?: {
                    [key: string]: {
                        /** @enum {string} */
                        style: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject" | "json";
                        /** @description Left out, only `form` is exploded. */
                        explode?: boolean;
                        /** @description Leaves characters such as / and : as they are. */
                        allow_reserved?: boolean;
                    };
                };
                /** @description How the fields of a URL-encoded form are written. */
                body_styles?: {
                    [key: string]: {
                        /** @enum {string} */
                        style: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject" | "json";
                        /** @description Left out, only `form` is exploded. */
                        explode?: boolean;
                        /** @description Leaves characters such as / and : as they are. */
                        allow_reserved?: boolean;
                    };
                };
                /** @description Query parameters whose list is joined into one value. Other lists repeat the name. */
                list_separators?: {
                    [key: string]: string;
                };
            };
            pack_id: string;
            /** @description The pack's name. */
            pack: string;
            kind: "mcp" | "listed" | "custom_api" | "plugin" | "a2a" | "built_in";
            effect?: "reads" | "writes" | "unknown";
            /** @description The hosted gateway holds the tool back until an admin accepts it. */
            held?: {
                before: components["schemas"]["ServedDefinition"] | null;
                /** @description Of the tool as it is now, for accepting it. */
                hash: string;
            };
            /** @description Goes up when a written tool is edited, or changed by an import. */
            revision: number;
        };
        ToolCall: {
            tool: string;
            /** @description Left blank, it is looked up in the catalog. */
            pack?: string;
            user: components["schemas"]["CallUser"];
            /** @description The agent that calls for the user. */
            agent?: string;
            /** @enum {string} */
            source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
            params: {
                [key: string]: unknown;
            };
            /** @description The folder that relative paths start from. */
            cwd?: string;
            /** @description The conversation that the call is part of. */
            session?: string;
            origin?: components["schemas"]["CallOrigin"];
            /** @description The W3C trace that the call is part of. No rule reads it. */
            traceparent?: string;
        };
        ToolCallReply: {
            /** @description The call in Tool History, for reporting its outcome. */
            id: string;
            /** @description True only when the effect is `allow`. */
            allowed: boolean;
            /** @enum {string} */
            effect: "allow" | "block" | "ask";
            /** @enum {string} */
            decided_by: "rule" | "default";
            /** @description Null when the default decides. */
            rule_id: string | null;
            reason: string;
            /** @description Only these people may answer the `ask`, and never the person whom the call is for. */
            approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[];
            /** @description The approvers under the call's other readings. Whoever answers must be among each of them too. */
            also_approvers?: {
                /** @description The person's role. */
                role?: string;
                /** @description A group that the person is in. */
                group?: string;
                /** @description The person's id. */
                user?: string;
            }[][];
            /** @description How long a request for approval lasts, if the rule says. */
            expires?: string;
            /** @description The unknown conditions that made a rule apply or be skipped. */
            unknown?: {
                rule_id: string;
                /** @description Its position in the rule's conditions, from 0. */
                condition: number;
                /** @enum {string} */
                cause: "wrong_type" | "missing" | "unreadable" | "no_operand" | "no_answer" | "no_memory" | "no_time" | "not_recorded" | "classifier_failed" | "needs_confirmation";
                why: string;
            }[];
            /** @description The monitoring rules that would have applied, in order. */
            monitored?: string[];
            /** @description The reading that decided, where a call has several and it is not the call as given. */
            reading?: {
                tool: string;
                pack?: string;
                agent?: string;
                /** @enum {string} */
                source: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                /**
                 * @description With the params as the host will use them.
                 * @enum {boolean}
                 */
                rewritten?: true;
            };
            /** @description What must be taken out of the outcome before the model sees it. */
            redact?: {
                /** @description Unique among the entries. */
                id: string;
                /** @description Kinds of value, wherever they stand. */
                find?: ("secrets" | "card_numbers" | "emails" | "ibans")[];
                /** @description Paths in the result whose whole values go, such as `passengers[*].dob`. */
                paths?: string[];
                /** @description RE2 patterns. Only the matching part of a text goes. */
                patterns?: string[];
            }[];
            /** @description The revision of the tool rules that decided. */
            revision: number;
            /** @description The request in the inbox. While it is `pending`, do not run the tool: make the same call again later. */
            approval?: components["schemas"]["ApprovalState"];
        };
        ToolFile: {
            format: "tool_list" | "openapi";
            /** @description The file, in YAML or JSON. */
            text?: string;
            /** @description In place of `text`: the folder of an OpenAPI description that is in many files. */
            files?: {
                path: string;
                text: string;
            }[];
            /** @description In place of `files`: a .zip or .tar.gz of them, in base64. */
            archive?: string;
            /** @description Which of the files is the description. By default, the topmost. */
            main?: string;
        };
        ToolFileContents: {
            tools: components["schemas"]["ToolInput"][];
            /** @description What was left out, and why. */
            notes: string[];
            /** @description What else to know before importing. */
            warnings?: string[];
            /** @description The file that was read as the description. */
            main?: string;
            /** @description The files that could be `main`. */
            descriptions?: string[];
            title?: string;
            base_url?: string;
            secret_header?: string;
        };
        ToolImport: {
            tools: components["schemas"]["ToolInput"][];
            /** @description Also removes the pack's other tools. */
            remove_missing?: boolean;
        };
        ToolInput: {
            name: string;
            description?: string;
            input_schema?: {
                [key: string]: unknown;
            };
            /** @description The maker's own hints. Nothing vouches for them. */
            annotations?: {
                [key: string]: unknown;
            };
            /** @description How a Custom API's parameters become an HTTP request. */
            request?: {
                /** @enum {string} */
                method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "HEAD" | "OPTIONS";
                /** @description Follows the base URL. `{name}` stands for a parameter. */
                path: string;
                /** @description In place of the group's: an address, or a path on the group's host. Only an admin sets it. */
                base_url?: string;
                /** @description Sent in the query even when the request has a body. */
                query_params?: string[];
                /** @description Each is sent as the header of the same name. */
                header_params?: string[];
                /**
                 * @description Left out, POST, PUT and PATCH send JSON, and other methods send no body.
                 * @enum {string}
                 */
                body_format?: "json" | "form" | "multipart" | "text";
                /** @description For a JSON or text body that is not application/json or text/plain. */
                content_type?: string;
                /** @description With none of its fields given, no body is sent. */
                body_optional?: boolean;
                /** @description The parameter that is the whole body. */
                body_param?: string;
                /** @description How parameters of the path, the query and headers are written. */
                styles?: {
                    [key: string]: {
                        /** @enum {string} */
                        style: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject" | "json";
                        /** @description Left out, only `form` is exploded. */
                        explode?: boolean;
                        /** @description Leaves characters such as / and : as they are. */
                        allow_reserved?: boolean;
                    };
                };
                /** @description How the fields of a URL-encoded form are written. */
                body_styles?: {
                    [key: string]: {
                        /** @enum {string} */
                        style: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject" | "json";
                        /** @description Left out, only `form` is exploded. */
                        explode?: boolean;
                        /** @description Leaves characters such as / and : as they are. */
                        allow_reserved?: boolean;
                    };
                };
                /** @description Query parameters whose list is joined into one value. Other lists repeat the name. */
                list_separators?: {
                    [key: string]: string;
                };
            };
        };
        ToolListing: {
            /** @description A member. With a member's key, its owner by default. */
            user_id?: string;
            /** @description Someone who is not a member. Only with a service's key. */
            user?: {
                id: string;
                role: string;
                groups: string[];
                /** @description Read by `value_from: user.attributes.NAME`. */
                attributes?: {
                    [key: string]: unknown;
                };
            };
            agent_id?: string | null;
            pack?: string | null;
            /** @description The name that the MCP client gives itself. */
            host?: string;
            tools: string[];
        };
        ToolPolicyHistory: {
            items: {
                revision: number;
                author: components["schemas"]["Actor"];
                changes: components["schemas"]["Change"][];
                /** Format: date-time */
                created_at: string;
            }[];
            next_before: number | null;
        };
        ToolPolicySave: {
            /** @description The revision that the edits started from. */
            revision: number;
            edits: components["schemas"]["Edit"][];
        };
        ToolRuleRevisions: {
            items: {
                revision: number;
                author: components["schemas"]["Actor"];
                note: string | null;
                changes: {
                    default?: {
                        /** @enum {string} */
                        from: "allow" | "block" | "ask";
                        /** @enum {string} */
                        to: "allow" | "block" | "ask";
                    };
                    /** @description Rule ids. */
                    added: string[];
                    removed: string[];
                    edited: {
                        id: string;
                        fields: string[];
                    }[];
                    /** @description Whether the rules that were kept changed their order. */
                    reordered: boolean;
                    /** @description The memories that change, if any do. */
                    memory?: components["schemas"]["MemoryChange"][];
                    /** @description Likewise, the entries of `redact`. */
                    redact?: components["schemas"]["RedactionChange"][];
                };
                /** Format: date-time */
                created_at: string;
            }[];
            next_before: number | null;
        };
        ToolRules: {
            policy: components["schemas"]["PolicyDocument"];
            revision: number;
        };
        ToolRulesPreview: {
            /** @description Of the saved rules that the draft was compared with. */
            revision: number;
            changes: {
                default?: {
                    /** @enum {string} */
                    from: "allow" | "block" | "ask";
                    /** @enum {string} */
                    to: "allow" | "block" | "ask";
                };
                /** @description Rule ids. */
                added: string[];
                removed: string[];
                edited: {
                    id: string;
                    fields: string[];
                }[];
                /** @description Whether the rules that were kept changed their order. */
                reordered: boolean;
                /** @description The memories that change, if any do. */
                memory?: components["schemas"]["MemoryChange"][];
                /** @description Likewise, the entries of `redact`. */
                redact?: components["schemas"]["RedactionChange"][];
            };
            replay: components["schemas"]["ReplayReport"];
            /** @description Whether Tool History holds calls that were not replayed. */
            has_older_calls: boolean;
            tests: {
                passed: number;
                failures: {
                    test: components["schemas"]["SavedPolicyTest"];
                    message: string;
                    /** @description It fails under the saved rules too. */
                    already_failing: boolean;
                }[];
            };
        };
        ToolRulesPreviewRequest: {
            policy: components["schemas"]["PolicyDocument"];
            /** @description How many of the latest calls to replay. The default is 1,000. */
            recent?: number;
        };
        ToolRulesSave: {
            policy: components["schemas"]["PolicyDocument"];
            /** @description The revision that the edit started from. */
            revision: number;
            /** @description Why, for the list of revisions. */
            note?: string;
        };
        ToolSetting: {
            tool_id: string;
            value: "live" | "blocked";
            /** @description SHA-256 of what was reviewed. */
            reviewed_hash: string;
            /** @description The tool as it was when the setting was saved. It names a leftover and shows what changed. */
            reviewed: {
                name: string;
                description: string;
                input_schema?: {
                    [key: string]: unknown;
                };
                /** @description `custom_api`, `mcp`, `plugin`, `agent`, `a2a` or `built_in`. Any other is blocked. */
                kind: string;
                /** @description The API group, MCP server or plugin instance that a tool comes from. */
                source?: {
                    id: string;
                    name: string;
                };
                /** @description A Custom API's HTTP method. */
                method?: string;
                /** @description Text that changes whenever the place that the tool calls does. */
                endpoint?: string;
                /** @description What a plugin tool declares: `reads`, `writes` or `unknown`. */
                effect?: string;
            };
        };
        ToolUpdate: {
            name: string;
            description?: string;
            input_schema?: {
                [key: string]: unknown;
            };
            /** @description The maker's own hints. Nothing vouches for them. */
            annotations?: {
                [key: string]: unknown;
            };
            /** @description How a Custom API's parameters become an HTTP request. */
            request?: {
                /** @enum {string} */
                method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "HEAD" | "OPTIONS";
                /** @description Follows the base URL. `{name}` stands for a parameter. */
                path: string;
                /** @description In place of the group's: an address, or a path on the group's host. Only an admin sets it. */
                base_url?: string;
                /** @description Sent in the query even when the request has a body. */
                query_params?: string[];
                /** @description Each is sent as the header of the same name. */
                header_params?: string[];
                /**
                 * @description Left out, POST, PUT and PATCH send JSON, and other methods send no body.
                 * @enum {string}
                 */
                body_format?: "json" | "form" | "multipart" | "text";
                /** @description For a JSON or text body that is not application/json or text/plain. */
                content_type?: string;
                /** @description With none of its fields given, no body is sent. */
                body_optional?: boolean;
                /** @description The parameter that is the whole body. */
                body_param?: string;
                /** @description How parameters of the path, the query and headers are written. */
                styles?: {
                    [key: string]: {
                        /** @enum {string} */
                        style: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject" | "json";
                        /** @description Left out, only `form` is exploded. */
                        explode?: boolean;
                        /** @description Leaves characters such as / and : as they are. */
                        allow_reserved?: boolean;
                    };
                };
                /** @description How the fields of a URL-encoded form are written. */
                body_styles?: {
                    [key: string]: {
                        /** @enum {string} */
                        style: "simple" | "label" | "matrix" | "form" | "spaceDelimited" | "pipeDelimited" | "deepObject" | "json";
                        /** @description Left out, only `form` is exploded. */
                        explode?: boolean;
                        /** @description Leaves characters such as / and : as they are. */
                        allow_reserved?: boolean;
                    };
                };
                /** @description Query parameters whose list is joined into one value. Other lists repeat the name. */
                list_separators?: {
                    [key: string]: string;
                };
            };
            /** @description The revision that the edit started from. If it is not the latest, the answer is 409. */
            revision?: number;
        };
        Webhook: {
            id: string;
            name: string;
            format: "json" | "slack";
            /** @description With none, the webhook is paused. */
            events: ("approval.requested" | "approval.answered" | "call.blocked")[];
            /** @description Of its URL. */
            host: string;
            problem: string | null;
            last_status: ("delivered" | "failed") | null;
            revision: number;
            /** Format: date-time */
            created_at: string;
        };
        WebhookChange: {
            name?: string;
            /** @description It may hold a secret, so it is never shown again. */
            url?: string;
            /** @description With none, the webhook is paused. */
            events?: ("approval.requested" | "approval.answered" | "call.blocked")[];
            /** @description The revision that the edit started from. If it is not the latest, the answer is 409. */
            revision?: number;
        };
        WebhookDelivery: {
            /** @description Sent as `webhook-id`, the same on every attempt. */
            id: string;
            event: "approval.requested" | "approval.answered" | "call.blocked" | "test";
            call_id: string | null;
            summary_of: number | null;
            status: "pending" | "delivered" | "failed";
            attempts: number;
            error: string | null;
            /** Format: date-time */
            created_at: string;
            attempted_at: string | null;
        };
        Workspace: {
            id: string;
            name: string;
            /** @description Whether agents have tool mocks and a tool policy. */
            mocks_enabled: boolean;
            revision: number;
            /** Format: date-time */
            created_at: string;
        };
        WorkspaceChange: {
            name?: string;
            mocks_enabled?: boolean;
            /** @description The revision that the edit started from. If it is not the latest, the answer is 409. */
            revision?: number;
        };
        WrittenPolicyTest: {
            /** @description What the test shows. */
            name: string;
            /** @description The calls and messages that come first, oldest first. Each has `call` or `message`. */
            earlier?: {
                /** @description ISO 8601. Left out, it is that of the step before. */
                time?: string;
                /** @description What the tool answers. */
                result?: unknown;
                /** @description Values by name that stand in for what is remembered, for this call. */
                memory?: {
                    [key: string]: unknown;
                };
                /** @description What classifiers say. A test runs none of them. */
                answers?: components["schemas"]["ClassifierAnswer"][];
                expect?: {
                    /** @enum {string} */
                    effect: "allow" | "block" | "ask";
                    /** @description The rule that must decide, or null for the default. Left out, any may. */
                    rule_id?: string | null;
                    /** @description The monitoring rules that must apply, in order. */
                    monitored?: string[];
                    /** @description What the model must get of `result`. */
                    result?: unknown;
                };
                call?: {
                    tool?: string;
                    /** @description Left blank, it is looked up in the catalog. */
                    pack?: string;
                    user?: {
                        id?: string;
                        role?: string;
                        groups?: string[];
                        /** @description Read by `value_from: user.attributes.NAME`. */
                        attributes?: {
                            [key: string]: unknown;
                        };
                    };
                    /** @description The agent that calls for the user. */
                    agent?: string;
                    /** @enum {string} */
                    source?: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                    params?: {
                        [key: string]: unknown;
                    };
                    /** @description The folder that relative paths start from. */
                    cwd?: string;
                    /** @description The conversation that the call is part of. */
                    session?: string;
                    origin?: components["schemas"]["CallOrigin"];
                    /** @description The W3C trace that the call is part of. No rule reads it. */
                    traceparent?: string;
                };
                message?: components["schemas"]["Message"];
                /** @description In place of `result`, if it failed. */
                error?: string;
                /** @description It runs even if the effect is `ask`. */
                approved?: boolean;
            }[];
            /** @description ISO 8601. Left out, it is that of the step before. */
            time?: string;
            /** @description What the tool answers. */
            result?: unknown;
            /** @description Values by name that stand in for what is remembered, for this call. */
            memory?: {
                [key: string]: unknown;
            };
            /** @description What classifiers say. A test runs none of them. */
            answers?: components["schemas"]["ClassifierAnswer"][];
            expect: {
                /** @enum {string} */
                effect: "allow" | "block" | "ask";
                /** @description The rule that must decide, or null for the default. Left out, any may. */
                rule_id?: string | null;
                /** @description The monitoring rules that must apply, in order. */
                monitored?: string[];
                /** @description What the model must get of `result`. */
                result?: unknown;
            };
            call: {
                tool?: string;
                /** @description Left blank, it is looked up in the catalog. */
                pack?: string;
                user?: {
                    id?: string;
                    role?: string;
                    groups?: string[];
                    /** @description Read by `value_from: user.attributes.NAME`. */
                    attributes?: {
                        [key: string]: unknown;
                    };
                };
                /** @description The agent that calls for the user. */
                agent?: string;
                /** @enum {string} */
                source?: "chat" | "subagent" | "mcp" | "workflow" | "direct";
                params?: {
                    [key: string]: unknown;
                };
                /** @description The folder that relative paths start from. */
                cwd?: string;
                /** @description The conversation that the call is part of. */
                session?: string;
                origin?: components["schemas"]["CallOrigin"];
                /** @description The W3C trace that the call is part of. No rule reads it. */
                traceparent?: string;
            };
        };
        WrittenTestCase: {
            name: string;
            input_type?: "code" | "facts";
            sample_input: string | {
                [key: string]: unknown;
            };
            expected_verdict: "ALLOW" | "NEEDS_CONFIRMATION" | "DENY";
        };
    };
    responses: {
        /** @description A refusal or a failure. */
        Error: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Error"];
            };
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
