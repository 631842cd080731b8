-- This runs once, so that an upgrade never switches on what an operator has switched off.

SELECT world.enable_module('time'), world.enable_module('banks'), world.enable_module('crafting');
