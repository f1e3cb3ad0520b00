// The glossary and the reference of gba.h, which have no lab.

import { connectHeader } from "./header.ts";

connectHeader();
