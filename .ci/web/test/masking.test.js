import assert from "node:assert/strict";
import { test } from "node:test";
import { MASK, maskedBeforeLogin, maskedInPlay } from "../../../server/src/main/resources/rowan/web/masking.js";

test("at the prompt for a name, only a name and the start of a login are shown", () => {
  for (const line of ["Annabel", "help", "create Annabel"]) {
    assert.equal(maskedBeforeLogin(line, true), line);
  }
  assert.equal(maskedBeforeLogin("CONNECT ann open sesame", true), `CONNECT ann ${MASK}`);
  for (const line of ["conect Ann secret", "Ann secret", "secret1", "connect secret1 Ann", "connect Ann:secret"]) {
    assert.equal(maskedBeforeLogin(line, true), MASK, line);
  }
});

test("at another prompt, only what is too short for a password is shown", () => {
  assert.equal(maskedBeforeLogin("yes", false), "yes");
  assert.equal(maskedBeforeLogin("secret", false), MASK);
});

test("in play, a command is shown unless it holds a password", () => {
  assert.equal(maskedInPlay("say Ann secret"), "say Ann secret");
  assert.equal(maskedInPlay("password old new"), `password ${MASK}`);
});
