// `decide` against CASL and a plain scan: the median and range of five processes, each with its own seed.
import { printPeerTable } from "./support/peer-table.mjs";

printPeerTable("againstFastPeers");
