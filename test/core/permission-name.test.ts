import { expect, test } from "bun:test"
import { permissionPatterns, permissionSubjects } from "../../src/core/permission-name.ts"

test.each([
  ["git push origin main", "git push"],
  ["DB_PASSWORD_PROD=Oak41! npm run migrate", "npm run"],
  ["A='oak tree' B=\"oak; tree\" E=oak* make oak", "make"],
  ["PASS=oak\\ tree psql", "psql"],
  ["PASS=oak", "another command"],
  [`PASS="$(echo "$(x)" "a oak b")" foo`, "another command"],
  ["PASS=`echo oak tree` foo", "another command"],
  ["timeout 10 htpasswd -b .htpasswd git oak", "timeout htpasswd"],
  ["sudo -u root rm -rf git oak", "sudo rm"],
  ["echo oak", "echo"],
  ["sudo -S apt-get install jq", "sudo apt-get install"],
  ["sudo -p oak ls", "sudo"],
  ["sudo env KEY=oak rm -rf build", "sudo env rm"],
  ["aws configure set aws_secret_access_key oak", "aws configure"],
  ["gh secret set DEPLOY --body oak", "gh secret"],
  ["git -C shop -c http.extraHeader=oak --no-pager push", "git push"],
  ["docker -p oak login", "docker"],
  ["git Oak41!", "git"],
  ["git $COMMAND", "git"],
  ["/home/oak/bin/deploy.sh --token oak", "deploy.sh"],
  ["cat <<EOF > .env\noak; tree\nEOF", "cat"],
  ["Oak41! please", "another command"],
  ["Remove-Item oak", "Remove-Item"],
  ["echo ${", "another command"],
])("%j is named %p", (command, name) => {
  for (const action of ["bash", "shell"])
    expect(permissionSubjects({ action, resources: [command, command] })).toEqual([name])
})

test.each([
  ["edit", ["a.ts", "b.ts"], ["a.ts", "b.ts"]],
  ["webfetch", ["https://me:oak@example.com/hook/oak?key=oak", "oak"], ["example.com"]],
  ["websearch", ["oak"], []],
  ["some_mcp_tool", ["oak"], []],
])("%s on %j is named %j", (action, resources, subjects) => {
  expect(permissionSubjects({ action, resources })).toEqual(subjects)
})

test.each([
  ["bash", ["git push origin main", "git push --tags", "npm publish"], ["git push *", "npm publish *"]],
  ["shell", ["./scripts/deploy.sh --token Oak41"], ["./scripts/deploy.sh *"]],
  ["shell", ["sudo apt-get install jq"], ["sudo apt-get install *"]],
  ["bash", ["python3 tools/gen.py --all"], ["python3 tools/gen.py *"]],
  ["edit", ["src/a.ts"], ["src/a.ts"]],
  ["external_directory", ["/etc/*"], ["/etc/*"]],
  ["webfetch", ["https://example.com/a?token=Oak41"], ["https://example.com/*"]],
  // A rule for these would not match, or would allow far more than was asked for.
  ["bash", ["TOKEN=Oak41 npm publish"], []],
  ["bash", ["bash -c ls"], []],
  ["bash", ["sudo python3 -c 1"], []],
  ["bash", ["git -C app push"], []],
  ["bash", ["git --version"], []],
  ["bash", ["sudo -p Oak41 ls"], []],
  ["bash", ["ls", "$(cat cmd)"], []],
  ["edit", ["*"], []],
  ["webfetch", ["https://me:Oak41@example.com/"], []],
  ["mcp_tool", ["*"], []],
])("a rule for %s %j allows %j", (action, resources, patterns) => {
  expect(permissionPatterns({ action, resources })).toEqual(patterns)
})
