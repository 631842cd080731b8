#800
Stab at fish~
0 b 10
~
* A tilde in a script is a possessive.
%echo% ~%self% beak darts.
~
$~
