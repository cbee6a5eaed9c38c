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
                            items: {
                                id: string;
                                name: string;
                                role: "admin" | "member" | "service";
                                groups: string[];
                                /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                                attributes: {
                                    [key: string]: string | number | boolean | (string | number | boolean)[];
                                };
                                workspace: {
                                    id: string;
                                    name: string;
                                    /** @description Whether agents have tool mocks and a tool policy. */
                                    mocks_enabled: boolean;
                                    /** Format: date-time */
                                    created_at: string;
                                };
                            }[];
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                    "application/json": {
                        /** @description From a sign-in link. */
                        token?: string;
                        /** @description A member's key. */
                        key?: string;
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
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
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
                        "application/json": {
                            id: string;
                            name: string;
                            role: "admin" | "member" | "service";
                            groups: string[];
                            /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                            attributes: {
                                [key: string]: string | number | boolean | (string | number | boolean)[];
                            };
                            workspace: {
                                id: string;
                                name: string;
                                /** @description Whether agents have tool mocks and a tool policy. */
                                mocks_enabled: boolean;
                                /** Format: date-time */
                                created_at: string;
                            };
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                        "application/json": {
                            workspace: {
                                id: string;
                                name: string;
                                /** @description Whether agents have tool mocks and a tool policy. */
                                mocks_enabled: boolean;
                                /** Format: date-time */
                                created_at: string;
                            };
                            member: {
                                id: string;
                                name: string;
                                email: string | null;
                                role: "admin" | "member";
                                groups: string[];
                                /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                                attributes: {
                                    [key: string]: string | number | boolean | (string | number | boolean)[];
                                };
                                /** Format: date-time */
                                created_at: string;
                            };
                            /** @description The new admin's key, shown only in this reply. */
                            key: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                    "application/json": {
                        name?: string;
                        mocks_enabled?: boolean;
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
                        "application/json": {
                            id: string;
                            name: string;
                            /** @description Whether agents have tool mocks and a tool policy. */
                            mocks_enabled: boolean;
                            /** Format: date-time */
                            created_at: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                            items: {
                                id: string;
                                name: string;
                                email: string | null;
                                role: "admin" | "member";
                                groups: string[];
                                /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                                attributes: {
                                    [key: string]: string | number | boolean | (string | number | boolean)[];
                                };
                                /** Format: date-time */
                                created_at: string;
                            }[];
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                    "application/json": {
                        name: string;
                        email?: string | null;
                        role?: "admin" | "member";
                        groups?: string[];
                        /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                        attributes?: {
                            [key: string]: string | number | boolean | (string | number | boolean)[];
                        };
                        /** @description What rules call this person. Made from the name if left out. */
                        id?: string;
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
                        "application/json": {
                            id: string;
                            name: string;
                            email: string | null;
                            role: "admin" | "member";
                            groups: string[];
                            /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                            attributes: {
                                [key: string]: string | number | boolean | (string | number | boolean)[];
                            };
                            /** Format: date-time */
                            created_at: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                        "application/json": {
                            id: string;
                            name: string;
                            email: string | null;
                            role: "admin" | "member";
                            groups: string[];
                            /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                            attributes: {
                                [key: string]: string | number | boolean | (string | number | boolean)[];
                            };
                            /** Format: date-time */
                            created_at: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                    "application/json": {
                        name?: string;
                        email?: string | null;
                        role?: "admin" | "member";
                        groups?: string[];
                        /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                        attributes?: {
                            [key: string]: string | number | boolean | (string | number | boolean)[];
                        };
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
                        "application/json": {
                            id: string;
                            name: string;
                            email: string | null;
                            role: "admin" | "member";
                            groups: string[];
                            /** @description Values that a condition reads with `value_from: user.attributes.NAME`. */
                            attributes: {
                                [key: string]: string | number | boolean | (string | number | boolean)[];
                            };
                            /** Format: date-time */
                            created_at: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                        "application/json": {
                            /** @description The link, from the web app's root. It works once. */
                            path: string;
                            /** Format: date-time */
                            expires_at: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                            items: {
                                /** @description What rules call the group. It cannot be changed, as that would change what they mean. */
                                name: string;
                                description: string;
                                member_ids: string[];
                                /** Format: date-time */
                                created_at: string;
                            }[];
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                    "application/json": {
                        name: string;
                        description?: string;
                        member_ids?: string[];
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
                        "application/json": {
                            /** @description What rules call the group. It cannot be changed, as that would change what they mean. */
                            name: string;
                            description: string;
                            member_ids: string[];
                            /** Format: date-time */
                            created_at: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                    "application/json": {
                        description?: string;
                        member_ids?: string[];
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
                        "application/json": {
                            /** @description What rules call the group. It cannot be changed, as that would change what they mean. */
                            name: string;
                            description: string;
                            member_ids: string[];
                            /** Format: date-time */
                            created_at: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                            items: {
                                id: string;
                                name: string;
                                member_id: string | null;
                                /** @description The key's last four characters. Empty for one that the operator chose. */
                                hint: string;
                                /** Format: date-time */
                                created_at: string;
                                revoked_at: string | null;
                            }[];
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                    "application/json": {
                        name: string;
                        member_id?: string | null;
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
                        "application/json": {
                            id: string;
                            name: string;
                            member_id: string | null;
                            /** @description The key's last four characters. Empty for one that the operator chose. */
                            hint: string;
                            /** Format: date-time */
                            created_at: string;
                            revoked_at: string | null;
                            /** @description Shown only in this reply. */
                            key: string;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
            };
        };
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
                        "application/json": {
                            policy: {
                                /** @description For editors. */
                                $schema?: string;
                                /** @enum {number} */
                                version: 1;
                                /**
                                 * @description The effect when no rule matches.
                                 * @enum {string}
                                 */
                                default: "allow" | "block" | "ask";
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
                                    conditions?: {
                                        classifier?: {
                                            /** @description The tool whose answer is tested. */
                                            tool: string;
                                            /** @description That tool's pack. */
                                            pack?: string;
                                            /** @description Maps the classifier's parameters to paths of the call. Left out, it gets the call's params. */
                                            input?: {
                                                [key: string]: string;
                                            };
                                        } | {
                                            /** @description A stored plain-language rule that judges the call. */
                                            rule: string;
                                        };
                                        /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
                                        path?: string;
                                        /** @enum {string} */
                                        op: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "host_in" | "command";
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
                                    }[];
                                }[];
                            };
                            revision: number;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                    "application/json": {
                        policy: {
                            /** @description For editors. */
                            $schema?: string;
                            /** @enum {number} */
                            version: 1;
                            /**
                             * @description The effect when no rule matches.
                             * @enum {string}
                             */
                            default: "allow" | "block" | "ask";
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
                                conditions?: {
                                    classifier?: {
                                        /** @description The tool whose answer is tested. */
                                        tool: string;
                                        /** @description That tool's pack. */
                                        pack?: string;
                                        /** @description Maps the classifier's parameters to paths of the call. Left out, it gets the call's params. */
                                        input?: {
                                            [key: string]: string;
                                        };
                                    } | {
                                        /** @description A stored plain-language rule that judges the call. */
                                        rule: string;
                                    };
                                    /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
                                    path?: string;
                                    /** @enum {string} */
                                    op: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "host_in" | "command";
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
                                }[];
                            }[];
                        };
                        /** @description The revision that the edit started from. */
                        revision: number;
                        /** @description Why, for the list of revisions. */
                        note?: string;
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
                        "application/json": {
                            policy: {
                                /** @description For editors. */
                                $schema?: string;
                                /** @enum {number} */
                                version: 1;
                                /**
                                 * @description The effect when no rule matches.
                                 * @enum {string}
                                 */
                                default: "allow" | "block" | "ask";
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
                                    conditions?: {
                                        classifier?: {
                                            /** @description The tool whose answer is tested. */
                                            tool: string;
                                            /** @description That tool's pack. */
                                            pack?: string;
                                            /** @description Maps the classifier's parameters to paths of the call. Left out, it gets the call's params. */
                                            input?: {
                                                [key: string]: string;
                                            };
                                        } | {
                                            /** @description A stored plain-language rule that judges the call. */
                                            rule: string;
                                        };
                                        /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
                                        path?: string;
                                        /** @enum {string} */
                                        op: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "host_in" | "command";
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
                                    }[];
                                }[];
                            };
                            revision: number;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                query: {
                    /** @description The `next_before` of the page above. */
                    before?: number;
                    limit: number;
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
                            items: {
                                revision: number;
                                author: {
                                    id: string;
                                    name: string;
                                    kind: "member" | "service";
                                };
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
                                };
                                /** Format: date-time */
                                created_at: string;
                            }[];
                            next_before: number | null;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                        "application/json": {
                            policy: {
                                /** @description For editors. */
                                $schema?: string;
                                /** @enum {number} */
                                version: 1;
                                /**
                                 * @description The effect when no rule matches.
                                 * @enum {string}
                                 */
                                default: "allow" | "block" | "ask";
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
                                    conditions?: {
                                        classifier?: {
                                            /** @description The tool whose answer is tested. */
                                            tool: string;
                                            /** @description That tool's pack. */
                                            pack?: string;
                                            /** @description Maps the classifier's parameters to paths of the call. Left out, it gets the call's params. */
                                            input?: {
                                                [key: string]: string;
                                            };
                                        } | {
                                            /** @description A stored plain-language rule that judges the call. */
                                            rule: string;
                                        };
                                        /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
                                        path?: string;
                                        /** @enum {string} */
                                        op: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "host_in" | "command";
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
                                    }[];
                                }[];
                            };
                            revision: number;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
                        "application/json": {
                            policy: {
                                /** @description For editors. */
                                $schema?: string;
                                /** @enum {number} */
                                version: 1;
                                /**
                                 * @description The effect when no rule matches.
                                 * @enum {string}
                                 */
                                default: "allow" | "block" | "ask";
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
                                    conditions?: {
                                        classifier?: {
                                            /** @description The tool whose answer is tested. */
                                            tool: string;
                                            /** @description That tool's pack. */
                                            pack?: string;
                                            /** @description Maps the classifier's parameters to paths of the call. Left out, it gets the call's params. */
                                            input?: {
                                                [key: string]: string;
                                            };
                                        } | {
                                            /** @description A stored plain-language rule that judges the call. */
                                            rule: string;
                                        };
                                        /** @description Where to look in the params, or in a classifier's answer: `a.b`, `a[0]`, `a[*].b`, `a["x.y"]`. */
                                        path?: string;
                                        /** @enum {string} */
                                        op: "eq" | "in" | "gt" | "gte" | "lt" | "lte" | "contains" | "starts_with" | "ends_with" | "glob" | "matches" | "exists" | "path_within" | "host_in" | "command";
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
                                    }[];
                                }[];
                            };
                            revision: number;
                        };
                    };
                };
                /** @description A refusal or a failure. */
                default: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Error"];
                    };
                };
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
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
