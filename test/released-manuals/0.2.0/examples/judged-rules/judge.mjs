import { connectModels } from "@rulebench/connectors";
import { judge } from "@rulebench/rule-eval";

const model = connectModels(process.env).ask;
const rule = { statement: "Never write a password to a log." };
const code = 'logger.info("sign-in", { email, password });';

const { verdict, reasoning, locations } = await judge(model, rule, { code });
console.log(verdict, reasoning);
for (const { start_line, snippet } of locations) console.log(`line ${start_line}: ${snippet}`);
