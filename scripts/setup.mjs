import { setUp } from "./up-to-date.mjs";

setUp();
