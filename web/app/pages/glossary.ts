// The glossary, which has no lab.

import { connectHeader } from "./header.ts";

connectHeader();
