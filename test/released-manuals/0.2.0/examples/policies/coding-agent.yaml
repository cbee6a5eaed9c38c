# For `rulebench hook`, with Claude Code, Gemini CLI or Codex. The first rule that matches decides.
# It stops mistakes. It is no sandbox: a script that the agent writes and runs can do what it likes.
# Paths are as in .gitignore: ./ is the project, ~/ the home folder, // the root, and //**/ anywhere.
version: 1
default: allow # The hook then says nothing, and the host's own settings and prompts apply.
rules:
  - id: secret-files
    effect: block
    if_unknown: skip # A line that cannot be seen into, such as a script, is left to the rules below.
    reason: That file holds secrets.
    conditions:
      - files: [read]
        op: path_like
        match: any
        ignore_case: true
        value: &secrets
          [
            //**/.env, //**/.env.*, //**/*.env, //**/.envrc, //**/.dev.vars, //**/*.tfstate, //**/terraform.tfvars,
            //**/*.pem, //**/*.key, //**/*.p12, //**/*.pfx, //**/*.jks, //**/id_rsa, //**/id_ecdsa, //**/id_ed25519,
            //**/.netrc, //**/.pgpass, //**/.pypirc, //**/.git-credentials, //**/credentials.json, //**/*service-account*.json,
            //**/secrets.json, //**/secrets.yaml, //**/secrets.yml, ./secrets/, ./.secrets/, //**/.ssh/, //**/.aws/,
            ~/.ssh/, ~/.aws/, ~/.azure/, ~/.kube/, ~/.gnupg/, ~/.config/gcloud/, ~/.config/gh/, ~/.config/doctl/, ~/.config/op/, ~/.docker/config.json,
            ~/.npmrc, ~/.cargo/credentials*, ~/.m2/settings.xml, ~/.terraform.d/credentials*, ~/.vault-token, ~/.*_history, ~/Library/Keychains/,
            ~/.claude/.credentials.json, ~/.gemini/oauth_creds.json, ~/.codex/auth.json, //etc/shadow, //proc/*/environ,
            "!*.example", "!*.sample", "!*.template", "!*.dist", "!example.env", "!*.pub"
          ]

  - id: wiping
    effect: block
    if_unknown: skip
    reason: That would delete the system's files or the home folder.
    conditions:
      - files: [delete] # Deleting a folder deletes all that is in it.
        op: path_like
        match: any
        value: [//bin/, //boot/, //etc/, //usr/bin/, //usr/lib/, ~/.ssh/, ~/Documents, "!~/Documents/*"]

  - id: dangerous-commands
    effect: block
    if_unknown: skip
    reason: Commands that could damage the machine or the shared history are not run.
    targets: &shells [{ tool: Bash }, { tool: Monitor }, { tool: run_shell_command }, { tool: shell_command }]
    conditions:
      - path: command
        op: command
        match: any
        value: [git push --force, git push -f, git push --mirror, sudo, doas, su, shutdown, reboot, poweroff, halt]

  - id: disks
    effect: block
    if_unknown: skip
    reason: That would overwrite a disk.
    targets: *shells
    conditions:
      - { path: command, op: command_like, match: any, value: [mkfs*, wipefs *, dd *of=/dev/sd*, dd *of=/dev/nvme*, dd *of=/dev/*disk*, diskutil erase*] }

  - id: own-guard-rails
    effect: ask
    if_unknown: skip
    reason: This may change the agent's policy, its own settings or git's internals.
    conditions:
      - files: [write, delete, name]
        op: path_like
        match: any
        ignore_case: true
        value:
          [
            ./policy.yaml, ./.git/, ./.husky/, ./.mcp.json, ./.claude/settings*.json, ./.claude/hooks/, ./.gemini/, ./.codex/,
            ~/.claude/settings*.json, ~/.claude.json, ~/.gemini/settings.json, ~/.codex/config.toml, ~/.codex/hooks.json
          ]

  - id: settings-by-name
    effect: ask
    reason: Gemini CLI looks for a file by its name alone, and could find the agent's settings. Give the whole path.
    targets: [{ tool: replace }]
    conditions: [{ path: file_path, op: in, value: [settings.json, settings.local.json, hooks.json, config.toml] }]

  - id: handling-secrets
    effect: ask
    if_unknown: skip
    reason: That changes a file of secrets, or hands it to a program.
    conditions: [{ files: [write, delete, name], op: path_like, match: any, ignore_case: true, value: *secrets }]

  - id: key-folders
    effect: ask
    if_unknown: skip
    reason: That folder holds keys.
    conditions: [{ files: [list], op: path_like, match: any, value: [~/.ssh/, ~/.aws/, ~/.gnupg/, ~/.kube/] }]

  - id: writes-outside-project
    effect: ask
    if_unknown: skip
    reason: That file is outside the project.
    conditions:
      - files: [write]
        op: path_like
        not: true
        match: any
        value: &ours
          [
            //tmp/, //private/tmp/, //var/tmp/, //var/folders/, //private/var/folders/, "!~/",
            ./, ~/.claude/plans/, ~/.claude/projects/*/memory/, ~/.gemini/tmp/
          ]

  # With no `if_unknown`, this also asks about `rm $FILE`, `eval "$TEXT"`, `curl … | sh` and PowerShell.
  - id: deletes-outside-project
    effect: ask
    reason: That may delete files outside the project.
    conditions: [{ files: [delete], op: path_like, not: true, match: any, value: *ours }]

  - id: risky-commands
    effect: ask
    if_unknown: skip
    reason: That command discards work, publishes, or changes something beyond the project.
    targets: *shells
    conditions:
      - path: command
        op: command
        match: any
        value:
          [
            # Git
            git push, git reset --hard, git clean -f, git clean --force, git checkout --, git checkout .,
            git checkout -f, git checkout --force, git switch -f, git switch --discard-changes, git restore --worktree,
            git branch -D, git branch -f, git branch --force, git tag -d, git stash clear, git stash drop,
            git filter-branch, git filter-repo, git reflog expire, git gc --prune, git update-ref -d,
            git worktree remove --force, git commit -n, git commit --no-verify, git config core.hooksPath,
            git remote set-url, git remote remove, git checkout -B, git branch -M, git rebase --root,
            # Publishing
            npm publish, npm unpublish, pnpm publish, yarn publish, yarn npm publish, cargo publish, twine upload,
            poetry publish, uv publish, gem push, docker push, gh pr merge, gh release create, gh release delete,
            gh secret, gh gist create, gh repo delete, gh repo edit, gh repo archive, gh issue delete, gh pr close, gh api -X DELETE, vercel --prod, netlify deploy,
            fly deploy, firebase deploy, wrangler deploy, cdk deploy, cdk destroy, heroku, mvn deploy,
            # Containers and clouds
            docker run --privileged, docker run --pid, docker rm -f, docker volume rm, docker compose down -v,
            docker compose down --volumes, docker-compose down -v, kubectl delete, kubectl apply, kubectl drain,
            kubectl scale, kubectl exec, kubectl patch, kubectl rollout restart, helm install, helm upgrade,
            helm uninstall, helm delete, terraform apply, terraform destroy, terraform state rm, tofu apply,
            tofu destroy, pulumi up, pulumi destroy, aws s3 rm, aws s3 rb, aws s3 sync --delete, gsutil rm, docker kill, docker rmi -f,
            serverless deploy, serverless remove, fly destroy, fly apps destroy, dropdb,
            # This machine and others
            ssh, scp, sftp, nc -e, nc -l, fdisk, parted, mount, umount, iptables, launchctl, passwd, useradd, userdel,
            killall, pkill -u, pkill -9, osascript, history -c, systemctl stop, systemctl restart, systemctl disable, apt remove, apt-get remove,
            apt-get purge, chmod 777, chmod u+s, chmod +s, brew uninstall, npm install -g, npm i -g, npm config set,
            rulebench hook install,
            claude --dangerously-skip-permissions
          ]

  - id: risky-arguments
    effect: ask
    if_unknown: skip
    reason: That command shows secrets, or destroys data or resources.
    targets: *shells
    conditions:
      - path: command
        op: command_like
        match: any
        ignore_case: true
        value:
          [
            # Secrets
            env, printenv, set, export, export -p, declare -x, printenv *key*, printenv *token*, printenv *secret*,
            printenv *password*, printenv *_url, gh auth token*, kubectl *get secret*, aws *get-secret-value*,
            aws configure get *, gcloud *print-*-token*, security find-*-password*, vault kv get *,
            # Data and resources
            docker * prune*, docker run * /:*, docker run *docker.sock*, aws * delete-*, aws * terminate-*,
            gcloud * delete*, az * delete*, rsync * *:*, kill * -1, crontab -r, crontab -e, crontab -, crontab *.*,
            git config --global *.* *, "* --break-system-packages*", npm un* rulebench*, "*prisma migrate reset*",
            "*rails db:drop*", "*rails db:reset*", "*manage.py flush*", "*supabase db reset*",
            "* --force-reset*", "* --accept-data-loss*", "*alembic downgrade base*", "*artisan migrate:fresh*"
          ]

  - id: risky-text
    effect: ask
    reason: That line shows secrets, discards changes or could bring the machine down.
    targets: *shells
    conditions:
      - path: command
        op: matches
        value: '(echo|printf) [^|;&>]*\$\{?\w*(_KEY|TOKEN|SECRET|PASSWORD)(\}|[^:\w]|$)|\((os\.environ|process\.env)\)|rmtree\(|git restore (-- )?[^-]|:\|: ?&|169\.254\.169\.254'

  - id: dropping-data
    effect: ask
    if_unknown: skip
    reason: That deletes data from a database.
    targets: *shells
    conditions:
      - { path: command, op: command, match: any, value: [psql, mysql, mariadb, sqlite3, mongo, mongosh, redis-cli, docker exec, docker compose exec] }
      - { path: command, op: matches, ignore_case: true, value: '\b(drop|dropDatabase|truncate|delete\s+from|deleteMany|flushall|flushdb)\b' }

  - id: downloaded-code
    effect: ask
    if_unknown: skip
    reason: That runs code straight from the network.
    targets: *shells
    conditions:
      - { path: command, op: command, match: any, value: [curl, wget] }
      - { path: command, op: command_like, match: any, value: [python, python -, python3, python3 -, node, node -, ruby, perl, php] }

  - id: uploads
    effect: ask
    if_unknown: skip
    reason: That sends data to another machine.
    targets: *shells
    conditions:
      - { path: command, op: command, match: any, value: [curl -d, curl --data, curl --data-binary, curl --json, curl -F, curl -T, curl -X, wget --post-file] }
      - { path: command, op: matches, not: true, value: '\b(localhost|127\.0\.0\.1)[:/]' }

  - id: risky-fetches
    effect: ask
    reason: That address is a local file, hands out cloud credentials or carries a secret.
    targets: [{ tool: WebFetch }]
    conditions:
      - { path: url, op: matches, ignore_case: true, value: &leaks '^file:|169\.254\.169\.254|metadata\.google|[?&]\w*(key|token|secret|password|data)=' }

  - id: risky-fetches-in-prompts
    effect: ask
    reason: That address hands out cloud credentials, or carries a secret.
    targets: [{ tool: web_fetch }]
    conditions: [{ path: prompt, op: matches, ignore_case: true, value: *leaks }]
