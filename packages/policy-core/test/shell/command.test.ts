import { compileConditions } from "@rulebench/policy-core";
import { describe, expect, test } from "vitest";
import { resultOf } from "../support/calls.js";

const [YES, NO, UNKNOWN] = ["matched", "not_matched", "unknown"];
const judge = (line, value, match, more = {}) =>
  resultOf({ path: "line", op: "command", value, match, ...more }, { line });

/** One case a line. ⏎ stands for a line end and § for a dollar sign. */
const lines = ([text]) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.trim().replaceAll("⏎", "\n").replaceAll("§", "$"));

describe("a block on rm and git push", () => {
  const blocked = (line) => judge(line, ["rm", "git push"], "any");

  test.each(lines`
    rm
    git   push origin
    "rm" x
    r''m x
    \\rm x
    §'\\x72m' x
    r\\⏎m x
    git 'push'
    git -C app push
    git.exe push
    /bin/rm x
    §'rm\\0x' y
    ls; rm x
    ls && rm x
    ls || rm x
    ls | rm x
    ls & rm x
    ls⏎rm x
    ls # note⏎rm x
    ! rm x
    time rm x
    (rm x)
    { rm x; }
    if ls; then rm x; fi
    for f in *; do rm "§f"; done
    while rm x; do :; done
    case a in a) rm x;; esac
    f() { rm x; }
    echo §(rm x)
    echo "a §(ls §(rm x))"
    echo \`rm x\`
    echo §{a:-§(rm x)}
    diff <(rm x) y
    a=§(rm x)
    ls > §(rm x)
    [[ -n §(rm x) ]]
    cat <<END⏎§(rm x)⏎END
    A=1 B=2 rm x
    >log rm x
    git 2>&1 push
    sudo rm x
    sudo -Eu root -- rm x
    sudo --user=root A=1 rm x
    /usr/bin/env -i -u B A=1 rm x
    nohup nice -n 5 timeout -s KILL 10 rm x
    command rm x
    exec rm x
    busybox rm x
    sh -c 'rm x'
    bash -euo pipefail -lc "ls; sudo sh -c 'rm x'"
    eval "rm" x
    trap 'rm x' EXIT
    watch -n 1 'rm x'
    ls | xargs -0 -n 1 rm
    xargs -I {} rm {}
    find . -name '*.log' -exec rm {} \\;
    find . -exec ls {} + -execdir rm {} +
  `)("finds %j", (line) => expect(blocked(line)).toBe(YES));

  test.each(lines`
    §CMD x
    r§{a}m x
    §(echo rm) x
    {rm,x}
    /bin/r? x
    ./rm x
    git §ACTION
    cat <<END⏎§{a:-'§(rm x)'}⏎END
    echo "§{a:-§'§(rm x)'}"
    PS4='§(rm x)'; set -x; ls
    sh -c "§LINE"
    bash -oc errexit 'rm x'
    eval "§LINE"
    echo cm0geA== | base64 -d | sh
    sh /dev/stdin
    sh <<< 'rm x'
    bash clean.sh
    source clean.sh
    sudo -s 'rm x'
    sudo §FLAGS ls
    env -S 'rm x'
    su -c 'rm x'
    echo push | xargs git
    xargs -I X X y
    xargs -I{} sh -c '{}'
    find . §ACTION
    find . -name -exec -o -exec rm {} +
    alias ls=rm
    hash -p /bin/rm ls
    a='b[§(rm x)]'; echo §((a))
    echo §((a))
    a=1; read a; echo §((a))
    false && a=1; echo §((a))
    a=1 ls; echo §((a))
    a=1 | ls; echo §((a))
    a=§(cat f); echo §((a))
    a=1; b=1; while ls; do echo §((a)); a=§b; b=§c; done
    a=1; for a in *; do echo §((a)); done
    date() { cat f; }; echo §((§(date +%s)))
    echo §{!a}
    echo §{a@P}
    echo §{a[b]}
    [[ 'a[§(rm x)]' -eq 1 ]]
    printf -v 'a[§(rm x)]' y
    test -v 'a[§(rm x)]'
    echo 'unclosed
    ls &&
    echo §(if)
  `)("cannot rule out %j", (line) => expect(blocked(line)).toBe(UNKNOWN));

  test.each(lines`
    rmdir x
    git pushd
    git
    git commit -m push
    git --no-pager log
    echo rm x
    echo 'a; rm x'
    echo "a && rm x"
    echo a\\; rm x
    echo '§(rm x)'
    ls # ; rm x
    cat <<'END'⏎§(rm x)⏎END
    ls §HOME *.ts ~/x
    [ -f x ] && ls
    echo §((1 + 2)) §{a[0]} §{a:1:2}
    CI=1 npm test > log 2>&1
    A=1
    git -C x stash push
    git --no-pager stash push
    git -C §REPO status
    i=0; while [ §i -lt 5 ]; do i=§((i + 1)); done
    start=§(date +%s); ls; echo §(( §(date +%s) - §start ))
    for i in 1 2; do echo §((i * 0x10)); done
    for ((i = 0; i < 3; i++)); do echo §{a[i]}; done
    [[ §(ls | wc -l) -eq 0 ]]
    sudo -u rm ls
    command -v rm
    set -eux; ls
    sh -c 'echo rm'
    bash --version
    find . -name rm
    export A="§B:c"
  `)("lets %j by", (line) => expect(blocked(line)).toBe(NO));
});

describe("a list of harmless commands", () => {
  const listed = ["git status", "ls", "cd", "echo", "timeout", "bash scripts/test.sh"];
  const allowed = (line) => judge(line, listed, "all");
  const hasUnlisted = (line) => judge(line, listed, "any", { not: true });

  test.each(lines`
    git status
    cd app && git status -s | ls
    ls⏎⏎git "status" # note
    ls §HOME *.ts
    echo "§(git status)"
    ls 2>&1 >/dev/null
    ls < list
    for f in a b; do ls §f; done
    timeout 5 git status
    bash scripts/test.sh
  `)("covers %j", (line) => {
    expect(allowed(line)).toBe(YES);
    expect(hasUnlisted(line)).toBe(NO);
  });

  test.each(lines`
    git statuses
    git status && npm publish
    git status⏎npm publish
    echo §(npm publish)
    timeout 5 npm publish
    sudo git status
    sh -c 'git status'
    ./git status
    git -c core.pager=x status
    bash scripts/other.sh
    PAGER=x git status
    PATH=.; git status
    for PATH in .; do ls; done
    echo §{PATH:=.}
    echo x > .bashrc
    echo x >> §F
    echo x >& out
    { ls; } > out
    > out
    ls < /dev/tcp/example.com/80
    ls() { npm publish; }; ls
    git status 'unclosed
  `)("does not cover %j", (line) => {
    expect(allowed(line)).not.toBe(YES);
    expect(hasUnlisted(line)).not.toBe(NO);
  });
});

test.each([
  ["git push -f", "git push a -f", YES],
  ["git push -f", "git -C app push -uf a", YES],
  ["git push -f", "git push a", NO],
  ["git push --force", "git push --force-with-lease", NO],
  ["git push -f", 'git push origin "$BRANCH"', UNKNOWN],
  ["git push -f", 'git push origin "fix/$NAME"', NO],
  ["rm -rf", "rm -f -r x", YES],
  ["rm -rf", "rm -r -- -f", NO],
  ["git commit -n", "git commit -anm x", YES],
  ["git commit -n", "git commit -m -n", NO],
  ["git commit -n", 'git commit -m "$(cat note)"', NO],
  ["tool --force", 'tool --title "--force"', NO],
  ["tool deploy", "tool --zone a deploy", UNKNOWN],
  ["kubectl delete", "kubectl -n prod delete pod a", YES],
  ["find -delete", "find . -depth -ls -type d", NO],
])("a block on %j takes options in any order: %j is %s", (prefix, line, result) => {
  expect(judge(line, [prefix], "any")).toBe(result);
});

test("an option out of its place earns no allow, and joined ones do", () => {
  expect(judge("node app.js --version", ["node --version"], "all")).toBe(UNKNOWN);
  expect(judge("node app.js --version", ["node --version"], "any", { not: true })).toBe(UNKNOWN);
  expect(judge("ls -al", ["ls -l -a"], "all")).toBe(YES);
});

test.each([
  ["git branch", "git  'branch'", YES],
  ["git branch", "git branch -D main", NO],
  ["git branch", "git branch $X", UNKNOWN],
  ["git branch", "git log $X", NO],
  ["npm run test:*", "ls && npm run test:unit", YES],
  ["npm run test:*", "npm run test", YES],
  ["ls *", "lsof", NO],
  ["ls*", "lsof", YES],
  ["git * main", "sudo git push origin main", YES],
  ["git * main", "git push origin dev", NO],
  ["git * main", "git push origin $B", UNKNOWN],
  ["git * main", "/usr/bin/git merge main", YES],
  ["git commit * -n *", 'git commit -m "drop -n here"', NO],
  ["psql *DROP TABLE*", "psql -c 'DROP TABLE a'", YES],
  ["rm -rf cache/*", "rm -rf cache/*", YES],
])("the whole command %j against %j is %s", (pattern, line, result) => {
  expect(judge(line, [pattern], "any", { op: "command_like" })).toBe(result);
});

test.each(["", " \n", "# only a note"])("%j is like an empty list", (line) => {
  expect([judge(line, ["ls"], "any"), judge(line, ["ls"], "all")]).toEqual([NO, UNKNOWN]);
});

test("commands are counted, across the lines of a list too", () => {
  const twice = { at_least: 2 };
  expect(
    ["rm a; rm b", "rm a; ls", "$X", ["rm", "a"], undefined].map((line) => judge(line, ["rm"], twice)),
  ).toEqual([YES, NO, UNKNOWN, UNKNOWN, NO]);
  expect(judge(["rm a", "ls; rm b"], ["rm"], twice, { path: "line[*]" })).toBe(YES);
});

test("letter case counts unless it is ignored", () => {
  expect([false, true].map((ignore_case) => judge("RM x", ["rm"], "any", { ignore_case }))).toEqual([
    NO,
    YES,
  ]);
});

test.each([
  ["is too long", `ls ${"a ".repeat(100_000)}`],
  ["nests substitutions too deeply", `${"echo $(".repeat(2000)}ls${")".repeat(2000)}`],
  ["nests groups too deeply", `${"( ".repeat(20_000)}ls${" )".repeat(20_000)}`],
  ["nests wrappers too deeply", `${"eval ".repeat(5000)}ls`],
  ["opens thousands of here-documents", `cat ${"<<E ".repeat(3000)}`],
  ["holds a null character", "r\0m x"],
])("a line that %s is unknown", (_, line) => {
  expect(judge(line, ["rm"], "any")).toBe(UNKNOWN);
});

test("the trace says what stood in the way", () => {
  const conditions = compileConditions([{ path: "line", op: "command", value: ["ls"], match: "all" }]);
  expect(conditions.explain({ params: { line: "ls > out" } })).toMatchObject([
    { result: UNKNOWN, found: "ls > out", why: "line redirects to a file or a socket" },
  ]);
});
