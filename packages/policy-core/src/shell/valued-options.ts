const GIT_LOG = "nSGL grep author committer since until format max-count";
const SEARCH =
  "efmABCd regexp file max-count context after-context before-context include exclude exclude-dir";
const PACKAGES = "CwF prefix workspace filter dir cwd registry tag";
const DOCKER_RUN = "evpwuhlm env env-file volume publish workdir user name network mount entrypoint label";

/**
 * The options that take a value, by program or subcommand: letters, then long names. What follows one is no option
 * and no operand. A subcommand that is not listed has its program's, unless there is an entry with `*`.
 */
export const VALUED_OPTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    git: "Cc git-dir work-tree namespace config-env",
    "git *": "",
    "git checkout": "bB",
    "git clean": "e exclude",
    "git clone": "boc branch depth origin config filter",
    "git commit": "mFCct message file author date fixup squash trailer",
    "git grep": SEARCH,
    "git log": GIT_LOG,
    "git merge": "mFsX message",
    "git push": "o push-option repo",
    "git restore": "s source",
    "git show": GIT_LOG,
    "git stash": "m message",
    "git switch": "cC",
    "git tag": "mFu message",
    docker: "Hcl host context config",
    "docker *": "",
    "docker compose": "fp file project-name profile env-file project-directory",
    "docker exec": DOCKER_RUN,
    "docker run": DOCKER_RUN,
    "docker-compose": "fp file project-name profile env-file",
    kubectl: "nlo namespace context kubeconfig cluster selector output",
    helm: "n namespace kube-context",
    aws: " profile region output query endpoint-url",
    gh: "RtbX repo title body notes method jq",
    npm: PACKAGES,
    pnpm: "CF filter dir registry tag",
    yarn: " cwd",
    awk: "Fvf",
    cp: "tS target-directory suffix",
    curl: "oTdFHXuAebcmwxK output upload-file data data-binary data-raw data-urlencode json form header request user config",
    cut: "bcdf",
    diff: "UxI exclude",
    grep: SEARCH,
    head: "nc lines bytes",
    install: "mogt mode owner group target-directory",
    jq: "f from-file arg argjson indent",
    ln: "t target-directory",
    mkdir: "m mode",
    mv: "tS target-directory suffix",
    perl: "eEM",
    rg: "efmABCgtTM regexp file max-count context glob iglob type type-not",
    rm: "",
    rsync: "e exclude include filter rsh",
    scp: "iPoFJ",
    sed: "ef expression file",
    shred: "ns",
    sort: "oktST output key",
    tail: "nc lines bytes",
    tar: "fCTX file directory exclude",
    touch: "dtr date reference",
    tree: "LIP",
    truncate: "sr size",
    unzip: "dx",
    wget: "OPo output-document directory-prefix post-file",
    zip: "x",
  }),
);

/** Programs whose long options have one dash, and so are not several letters joined. */
export const ONE_DASH_PROGRAMS: ReadonlySet<string> = new Set(
  "find go java javac terraform tofu openssl ffmpeg gcc clang xcodebuild sqlite3".split(" "),
);
