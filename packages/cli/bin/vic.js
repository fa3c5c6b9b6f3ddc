#!/usr/bin/env node
// Checked in, so that package managers can link it before dist/ is built.
import "../dist/main.js";
