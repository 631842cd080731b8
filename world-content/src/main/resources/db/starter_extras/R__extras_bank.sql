-- A bank for Much Owing.

SELECT world.enable_module('banks');
