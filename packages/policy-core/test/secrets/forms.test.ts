import { findSecrets, mask } from "@rulebench/policy-core/secrets";
import { expect, test } from "vitest";

const lines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.replaceAll("⏎", "\n"));
const RANDOM = "q7Zp2LmX9vKd4RtB8wNc3HyF6sJg5AeU";

// § is where the secret goes, and ⏎ ends a line.
const FORMS = lines(String.raw`
curl -H "Authorization: Bearer §" https://api.example.com/v1
curl -H 'X-Api-Key: §' -H 'Accept: */*' example.com
curl -sSu admin:§ https://example.com
curl --user "admin:§" https://example.com
curl -d '{"user":"mina","password":"§"}' example.com
curl -d "{\"client_secret\": \"§\", \"n\": 1}" example.com
curl -d 'grant_type=password&password=§&scope=all' example.com
GET / HTTP/1.1⏎Proxy-Authorization: Basic §⏎Host: example.com
Authorization: §
Sent Bearer § and got 401
postgres://app:§@db/prod
redis://:§@cache:6379/0
git clone https://oauth2:§@git.example.com/a/b.git
app:§@tcp(db:3306)/prod
jdbc:oracle:thin:scott/§@db:1521/prod
https://example.com/a?access_token=§&page=2
https://example.com/#id_token=§&state=1
https://example.com/?next=%2Fa%3Ftoken%3D§%26b%3D1
Server=db;User Id=sa;Password=§;Encrypt=true
DefaultEndpointsProtocol=https;AccountKey=§;EndpointSuffix=core.windows.net
PORT=80⏎DB_PASS=§⏎DEBUG=1
export STRIPE_KEY="§" && npm start
ACME_KEY=§
PGPASSWORD=§ psql -h db
docker run -e MYSQL_ROOT_PASSWORD=§ mysql
printf 'A=1\nAPI_TOKEN=§\nB=2' > .env
$env:API_KEY = '§'
ENV NPM_TOKEN §
java -Dspring.datasource.password=§ -jar app.jar
deploy --token § --force
deploy --api-key=§ --force
mysql -u root -p§ prod
sshpass -p '§' ssh -p 22 host
docker login -u mina -p § registry.example.com
echo "§" | docker login --password-stdin
echo § | sudo -S reboot
redis-cli -h cache -a § ping
openssl rsa -passin pass:§ -in a.pem
aws configure set aws_secret_access_key §
aws ssm put-parameter --name /prod/db_password --value §
kubectl create secret generic db --from-literal=password=§
gh secret set DEPLOY --body §
//registry.example.com/:_authToken=§
[default]⏎aws_secret_access_key = §⏎region = eu-west-1
db:⏎  password: § # rotated⏎  host: db
secret: |⏎  §⏎next: 1
env:⏎  - name: DB_PASSWORD⏎    value: §⏎  - name: PORT⏎    value: 80
<server><password>§</password></server>
<add key="ApiKey" value="§" />
const apiKey: string = "§";
os.environ["API_KEY"] = '§'
{'user': 'mina', 'passwd': '§'}
define('DB_PASSWORD', '§');
:password => "§",
Got [["Accept","*/*"],["Authorization","§"]]
Got {"Name":"DB_PASSWORD","Value":"§"}
Ran ["login", "--password", "§"]
CREATE USER app WITH PASSWORD '§';
ALTER USER app IDENTIFIED BY '§';
machine example.com login mina password §
db:5432:prod:app:§
requirepass §
My password is §.
**API key:** §
Sign-in failed (password=§)
password:⏎  §⏎host: db
Incorrect API key provided: §.
The API key § is not valid
Invalid password for user mina: §
requests.get(url, auth=("mina", "§"))
page.fill("#password", "§")
user.setPassword("§")
ConvertTo-SecureString "§" -AsPlainText
Content-Disposition: form-data; name="password"⏎⏎§⏎--x
Got {"value":"§","name":"DB_PASSWORD"}
kind: ConfigMap⏎data:⏎  a: b⏎---⏎data:⏎  db: §⏎kind: Secret
id,password,role⏎1,§,admin⏎2,§,member
| user | api_key |⏎|---|---|⏎| mina | § |
`);

test.each(FORMS)("only the secret is replaced in %j", (form) => {
  for (const secret of ["hunter2-x9", RANDOM, "Tr0ub4dor_3"])
    expect(mask(form.replaceAll("§", secret)).value).toBe(form.replaceAll("§", "[masked]"));
  expect(mask(form.replaceAll("§", "[masked]")).changed).toEqual([]);
});

test.each([1, 2])("each form is found in a message that quotes it as JSON, %i deep", (depth) => {
  const quoted = (text, level) =>
    level === 0 ? text : quoted(`Failed: ${JSON.stringify({ text })}`, level - 1);
  const shown = FORMS.map((form) => mask(quoted(form.replaceAll("§", "hunter2-x9"), depth)).value);
  expect(shown).toEqual(FORMS.map((form) => quoted(form.replaceAll("§", "[masked]"), depth)));
});

test.each([
  ["postgres://app:§@db/prod", "p@ss:w0rd!"],
  ["postgres://app:§@db/prod", "a/b#c"],
  ["DB_PASSWORD=§\nA=1", "a&b;c,d(e)"],
  ["DB_PASSWORD=§", "swordfish"],
  ['password = "§"', 'two \\" words'],
  ["password: §\nhost: db", "correct horse battery"],
  ['{"a": 1, "password": "§', "cut sho"],
  ["Cookie: §\nHost: a", "sid=abc; theme=dark"],
  ["Set-Cookie: §; Path=/", "sid=abc"],
  ["The PIN is §.", "4821"],
  ["https://§@github.com/a/b", RANDOM],
  ["https://maps.example.com/?key=§&q=a", RANDOM],
  ["https://hooks.slack.com/services/T01/B02/§", RANDOM],
  ["-----BEGIN RSA PRIVATE KEY-----\n§\n-----END RSA PRIVATE KEY-----\nDone", `${RANDOM}\n${RANDOM}==`],
  ["key\\n-----BEGIN PRIVATE KEY-----\\n§\\n-----END PRIVATE KEY-----\\n", `${RANDOM}\\n${RANDOM}`],
  ["-----BEGIN OPENSSH PRIVATE KEY-----\n§", RANDOM],
  ...["ghp_", "sk-", "sk-ant-api03-", "sk_live_", "glpat-", "xoxb-12-", "AIza", "npm_", "hf_"].map(
    (prefix) => ["Found (§) here", prefix + RANDOM],
  ),
  ["id §.", `AKIA${"Q7ZP".repeat(4)}`],
  ["Got §", `eyJ${RANDOM}.eyJ${RANDOM}.${RANDOM}`],
  ["Charge § now", "4242424242424242"],
  ["Charge § 123", "4111 1111 1111 1111"],
  ["Charge §.", "3782-822463-10005"],
])("only the secret is replaced in %j, with %j", (form, secret) => {
  expect(mask(form.replace("§", () => secret)).value).toBe(form.replace("§", "[masked]"));
});

test.each(
  lines(`
secrets:⏎  deploy:⏎    required: true
git checkout 9fceb02d0ae598e95dc970b74767f19372d61af8
550e8400-e29b-41d4-a716-446655440000
https://example.com:8443/@mina/a?page_token=${RANDOM}&sort_key=name&max_tokens=5
https://example.com/a:b@c and ssh://git@example.com/a.git
curl -H "Authorization: Bearer $TOKEN" -u "$USER:$API_PASS" example.com
mkdir -p a/b && ssh -p 22 host && docker run -p 80:80 -u 1000:1000 app
mysql -u root -p prod
docker login --password-stdin registry.example.com
kubectl get secret db-creds-2 -o yaml
grep -rn "password=" src
PWD=/home/mina/app
GOOGLE_APPLICATION_CREDENTIALS=/etc/app/key.json
password_file: /run/secrets/db
token: {{ secrets.DEPLOY }}
const token = await getToken();
const RULES_KEY = "settings";
creds = base64.b64encode(pair.encode()).decode("ascii")
function hide(secrets: Set<string>, token = (text: string) => text)
const apiKey = process.env.API_KEY;
password = request.form["password"]
connect(user=user, password=db_password, token=token)
interface Login { password: string; token?: string }
if (token === undefined) return { token: this.token };
fetch(url, { credentials: "include" })
fields = ["password", "email"]
import { token, secret } from "./keys.js";
SyntaxError: Unexpected token '<' at 1:2
Invalid token: signature has expired
Password: must be at least 8 characters
I forgot my password and need a password reset.
The bearer of this boarding pass: Mina
PASS src/auth.test.ts, pass: 12, fail: 0
Author: Mina Li <mina@example.com>
key: PROJ-1234
Order 4242424242424241 at 1716220800000, for 0.4242424242424242
-----BEGIN PUBLIC KEY-----⏎${RANDOM}⏎-----END PUBLIC KEY-----
pip install sk-learn-extra-utilities-for-you
`),
)("nothing is found in %j", (text) => {
  expect(mask(text).value).toBe(text);
});

test("each kind can be looked for alone", () => {
  const text = "token=abc123 for 4242424242424242";
  expect(findSecrets(text, ["secrets"])).toEqual([{ start: 6, end: 12 }]);
  expect(findSecrets(text, ["card_numbers"])).toEqual([{ start: 17, end: 33 }]);
});
