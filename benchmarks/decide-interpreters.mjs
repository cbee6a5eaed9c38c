// `decide` against the engines that interpret a policy language: casbin and cedar-wasm.
import { printPeerTable } from "./support/peer-table.mjs";

printPeerTable("againstSlowPeers");
