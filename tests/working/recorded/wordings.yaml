# One line of each other wording, under a case that must give it. Written by `python -m tests.working.refresh`.
--behind drop adds 1 knock back damage [heroclix-2026]:
- target is stopped by a drop behind it. [knock-back]
--behind edge adds 1 knock back damage [heroclix-2018]:
- target is stopped by the edge of the map behind it. [knock-back]
--behind figure adds 0 knock back damage [heroclix-2018]:
- target is stopped by a figure behind it. [knock-back]
--to says that a wall leaves no route [heroclix-2018]:
- 'figure-A1 cannot end its move on D1: every way is closed or ends sooner; nearest to it, there is a wall at B1/C1. [walls]'
--to shows a route up the stairs [heroclix-2018]:
- One way is A1, B2, C2, C1. [movement]
10 on a 300-point Sideline [heroclix-2018]:
- 'Problem: The Sideline holds 10, and 300 points allow 9. Take 1 off the Sideline. [sideline]'
15 Victory Points end Born Again at once [marvel-heroes]:
- 'The game is over: ana has reached the scenario''s 15 Victory Points. [scenarios]'
19 Mission Points are worth nothing [heroclix-2026]:
- red has 19 of the 20 Mission Points that win the game. They are not victory points. [mission-points]
20 Mission Points win whatever the victory points [heroclix-2026]:
- red has 20 of the 20 Mission Points that win the game, so every opponent is defeated. [mission-points]
- 'red scores 300 for blue''s Ranger: left in a defeated force. [victory-points]'
2004 allies add survivors and KOs [heroclix-2004]:
- 'a and b add their points: north has 210. [multiplayer-games]'
- 'a scores 100 for c''s Cy: KO''d. [victory-points]'
- north has the most victory points. [winning]
2004 has no themed rerolls [heroclix-2004]:
- 'pal cannot reroll: a themed team has no rerolls in this edition. [themed-team]'
2004 survivors can outweigh more KOs [heroclix-2004]:
- red has the most victory points. [winning]
Acts of Vengeance forbids the usual nemesis [marvel-heroes]:
- In Acts of Vengeance no team faces its usual nemesis, and Magneto is this team's. [scenarios]
- 'Problem: In Acts of Vengeance no team faces its usual nemesis, and Magneto is this team''s. Draw another Mastermind at random. [scenarios]'
Acts of Vengeance gives two options [marvel-heroes]:
- Acts of Vengeance allows a further option. [scheming]
Autonomous acts past the action total [heroclix-2018]:
- hero is given a CLOSE action; Autonomous keeps it outside the action total. [autonomous]
Avengers Initiative sees through Stealth [heroclix-2018]:
- 'Avengers Initiative team ability: attacker''s line of fire is not hindered. [team-avengers-initiative]'
Avengers has +1 attack against the team that its force named [heroclix-2026]:
- 'Avengers team ability: +1 to hero''s attack. [team-avengers]'
Avengers has +1 speed in a MOVE action [heroclix-2018]:
- 'Avengers team ability: +1 to the speed. [team-avengers]'
Avengers move outside the action total [heroclix-2004]:
- hero is given a MOVE action; Avengers team ability keeps it outside the action total. [team-avengers]
Ball of Flame is cut by the victim's own shields [heroquest-es]:
- 'orc rolls 2 dice against Ball of Flame: 1 white shield, 1 black shield. [casting]'
Ball of Flame is resisted with red dice [heroquest-2021]:
- mummy rolls 5, 2; each 5 or 6 cancels 1. [casting]
Barrier cannot cover an object [heroclix-2026]:
- A blocking marker cannot be placed on D2, where an object lies. [occupancy]
Barrier has at most 4 markers [heroclix-2018]:
- Barrier places up to 4 markers, each in a different square. [barrier]
Barrier is gone when its maker's next turn begins [heroclix-2018]:
- 'Barrier: 3 blocking markers on D2, D1 and D3, until red''s next turn begins. [barrier]'
Barrier needs clear squares [heroclix-2004]:
- Barrier needs clear, empty squares, and B1 is not one. [barrier]
- 'Barrier: hero''s range has a minimum of 1, used in place of 0. [barrier]'
Batman Ally has Stealth [heroclix-2018]:
- Stealth turns the hindered line of fire to target into a blocked one. [stealth]
Batman Ally in hindering does not hide from an adjacent Outwit [heroclix-2026]:
- The line of fire from B2 to C2 (1 square) is hindered by hindering terrain at C2. [hindering-terrain]
Battle Fury against Incapacitate (2018) [heroclix-2018]:
- 'Battle Fury: target is safe from Incapacitate. [battle-fury]'
Battle Fury against Incapacitate (2026) [heroclix-2026]:
- 'Battle Fury: enemies cannot give target action tokens. [battle-fury]'
Battle Fury allows no Shape Change roll [heroclix-2018]:
- 'Battle Fury: target cannot use Shape Change. [battle-fury]'
Battle Fury cannot destroy what is underfoot [heroclix-2026]:
- 'Battle Fury: a cannot make a ranged attack. [battle-fury]'
Battle Fury forbids Pulse Wave [heroclix-2018]:
- Battle Fury forbids the range attack that Pulse Wave is for. [battle-fury]
- Pulse Wave is a RANGE action. [pulse-wave]
Battle Fury forbids a shot [heroclix-2018]:
- 'Battle Fury: attacker cannot make a ranged attack. [battle-fury]'
Battle Fury keeps Mind Control off [heroclix-2008]:
- 'Against each other: Battle Fury: the opponent is safe from Mind Control. [battle-fury]'
- Battle Fury needs no action, so it works alongside Mind Control. [granted-actions]
- 'On one figure: Mind Control is a POWER action. [mind-control]'
Battle Fury keeps Mind Control off [heroclix-2026]:
- 'On one figure: Mind Control is a CLOSE or RANGE action. [mind-control]'
Battle Fury refuses Mind Control [heroclix-2004]:
- 'Battle Fury: thug is safe from Mind Control. [battle-fury]'
Blades damage is counted only up to the click that KOs [heroclix-2018]:
- 'Weighed wherever it comes up: Blades/Claws/Fangs. [blades-claws-fangs]'
- 'Weighed wherever it comes up: Toughness. [toughness]'
Blades is at least the printed damage less 1 [heroclix-2018]:
- 'Blades/Claws/Fangs: attacker rolls 1, raised to its printed damage less 1, 2. [blades-claws-fangs]'
Blades with Quake on a lone target (2018) [heroclix-2018]:
- 'Blades/Claws/Fangs: target is dealt 5 instead of normal damage. [blades-claws-fangs]'
- Quake causes knock back. [quake]
Blades with Quake on a lone target (2026) [heroclix-2026]:
- Quake and Blades/Claws/Fangs each replace the normal damage, and only one such effect applies. [instead-of-damage]
Boost Combat lets the Lead Villain re-roll [marvel-heroes]:
- '1 Hit against 2: the attack fails. [attack]'
- By the Scheming, rumble's Boosts count in this combat. [boost-combat]
- 'comet rolls Outwit: blank. 0 Hits. [outwit]'
- 'rumble rolls Defense: hit-boost>hit. 2 Hits. [attack]'
- rumble's Boosts are rolled again. [combat-boost]
Brotherhood of Mutants loses a token for a 10 [heroclix-2018]:
- 'Brotherhood of Mutants team ability: attacker hit with a roll of 10 or more. [team-brotherhood-of-mutants]'
- attacker loses an action token, and has 0 tokens left. [team-brotherhood-of-mutants]
CLOSE Destroy and RANGE Destroy are two effects [heroclix-2026]:
- Charge gives a a close attack as FREE, which is its one FREE use of Destroy this turn. [granted-actions]
- a is given a FREE action for Destroy, which costs no token. [free-actions]
- a is given a POWER action for Charge, number 1 of red's 3. [costed-actions]
Capture takes the target off the map [heroclix-2008]:
- 'thug is captured: it loses its tokens and leaves the battlefield. [capture]'
Charge and Phasing do not share an action [heroclix-2008]:
- Phasing/Teleport is for a move, not for a action of its own. [phasing-teleport]
Charge and knock back (2018) [heroclix-2018]:
- 'target is not knocked back: it has Charge. [charge]'
Charge cannot destroy the object underfoot [heroclix-2026]:
- 'A2 is not adjacent to a: it stands there, so only a RANGE Destroy reaches it. [destroying-terrain]'
Charge cannot go one square past half speed [heroclix-2018]:
- 'Charge: boxer''s speed of 7 halves, rounding up, to 4. [charge]'
Charge destroys the object underfoot [heroclix-2018]:
- Charge gives a a close attack at no further cost. [granted-actions]
- The light object at A1 is destroyed, leaving no debris. [destroying-terrain]
Charge does not combine with Close Combat Expert [heroclix-2018]:
- 'Assumed: One figure has both. One against the other: Charge still works against Close Combat Expert.'
- Charge grants only a CLOSE action, and Close Combat Expert is a POWER action. [granted-actions]
- Close Combat Expert is a POWER action. [close-combat-expert]
Charge leads into Flurry [heroclix-2026]:
- Charge gives hero a close attack as FREE, which is its one FREE use of Flurry this turn. [granted-actions]
Charge with Leap/Climb (2018) [heroclix-2018]:
- Apart, they need two costed actions, and a figure is given one a turn. [costed-actions]
- Charge is a POWER action. [charge]
- Leap/Climb helps a move only in a MOVE action, and the move of Charge is none. [granted-actions]
- Leap/Climb is a MOVE action. [leap-climb]
- The part of Leap/Climb that reaches another level still applies to the close attack. [leap-climb]
Charge with Leap/Climb (2026) [heroclix-2026]:
- Leap/Climb applies to the move that Charge makes. [granted-actions]
- Leap/Climb takes no action, and applies to a move. [leap-climb]
Close Combat Expert in a basic attack (2026) [heroclix-2026]:
- 'Close Combat Expert: +1 to attacker''s attack. [close-combat-expert]'
Close Combat Expert is no help underfoot [heroclix-2026]:
- a stands on A1, which even a range of 0 reaches. [destroying-terrain]
Combat Reflexes and giants are reported in 2004 [heroclix-2004]:
- 'Not applied: Combat Reflexes'
- 'Not applied: Giant size'
Combat Reflexes and knock back by a shot (2018) [heroclix-2018]:
- 'target is not knocked back: it has Combat Reflexes. [combat-reflexes]'
Combat Reflexes and knock back by a shot (2026) [heroclix-2026]:
- 'Assumed: No range was given for attacker, so it is taken to reach.'
Combat Reflexes on the new click spares the wall [heroclix-2008]:
- 'thug stays on B1: there is a wall at B1/C1. [knock-back]'
Cosmic Energy is safe from Outwit [heroclix-2026]:
- thug is safe from Outwit, by Cosmic Energy team ability. [team-cosmic-energy]
Courage adds two dice to each attack [heroquest-es]:
- 'Assumed: orc is in bar''s sight.'
- 'Assumed: wiz holds Courage.'
- 'orc defends with 2 dice: 2 white skulls. A monster blocks with black shields: 0 of 1 skull blocked. [defence]'
- wiz casts Courage. [casting]
Courage ends when the monster walks out of sight and back [heroquest-es]:
- 'Courage (NA) ends for elf: no monster is in sight. [casting]'
- Courage (NA) works as in the 1990 North American box. [boxed-numbers]
- elf attacks with 2 dice more until it has attacked or no monster is in its sight. [casting]
- orc's Move rests on the Orc card, from the 1989 European box. [boxed-numbers]
Courage lapses once no monster is seen [heroquest-es]:
- 'Courage ends for bar: no monster is in sight. [casting]'
- 'Courage gives bar +2 to attack: 5 dice. [casting]'
- Courage works as in the 1989 European box. [boxed-numbers]
- That reveals the corridor, with imp at E2. [revealing]
- bar attacks with 2 dice more until no monster is in its sight. [casting]
- 'bar attacks with 5 dice: 3 white skulls, 2 white shields. [attack]'
- 'imp defends with 1 die: 1 white skull. A monster blocks with black shields: 0 of 1 skull blocked. [defence]'
Defend does not lend its modifiers [heroclix-2018]:
- 'Defend: target''s defense of 17 becomes 18. [defend]'
Defenders borrows defense [heroclix-2018]:
- 'Defenders team ability: target''s defense of 17 becomes 18. [team-defenders]'
Defense 0 rolls no dice, and four Hits are still one KO [marvel-heroes]:
- 'comet rolls Attack: two-hits, two-hits. 4 Hits. [attack]'
Duo Attack cannot shoot if the neighbour survives [heroclix-2008]:
- 'The second attack is not made: guard is not adjacent to hero: they are 4 squares apart. [close-attack]'
Duo Attack refuses a second target out of all reach [heroclix-2008]:
- 'guard is not adjacent to hero: they are 8 squares apart. [close-attack]'
Earthbound/Neutralized empties Phasing/Teleport [heroclix-2026]:
- 'Earthbound/Neutralized takes away what Phasing/Teleport gives: Improved Movement: Elevated, Improved Movement: Blocking and Improved Movement: Characters. [earthbound-neutralized]'
Earthbound/Neutralized grounds a flier [heroclix-2018]:
- 'Step 1, to C2, is illegal: C2 is blocking terrain. [blocking-terrain]'
Energy Explosion catches a neighbour [heroclix-2018]:
- 'Energy Explosion: being adjacent to a target makes a target of neighbour too. [energy-explosion]'
- 'Energy Explosion: each target hit is dealt 2 instead of normal damage. [energy-explosion]'
Energy Explosion tests each neighbour of either side on its own defense [heroclix-2018]:
- 'Energy Explosion: being adjacent to a target makes a target of pal and guard too. [energy-explosion]'
- 'Energy Explosion: each target hit is dealt 2 instead of normal damage. [energy-explosion]'
Enhancement helps to destroy an adjacent square [heroclix-2004]:
- a is given a RANGE action, number 1 of red's 3. [costed-actions]
Escape moves the caster to the marked square [heroquest-es]:
- 'Assumed: H4 is the square that the quest marks.'
- 'Assumed: imp holds Escape.'
- Escape works as in the 1990 North American box. [boxed-numbers]
- imp casts Escape. [chaos-spells]
- imp vanishes, and appears on H4. [chaos-spells]
Fantasti-Car may take its heroes to Recovery [marvel-heroes]:
- ben is Ready, and moves to Recovery. [power-ups]
Fantasti-Car moves several Ready heroes for one action, and stays in play [marvel-heroes]:
- ben is Ready, and moves to the star District of Brooklyn. [power-ups]
Fantasti-Car must be in play [marvel-heroes]:
- ana does not have the Power-Up Fantasti-Car in play. [power-ups]
Fantasti-Car takes no Supporting hero [marvel-heroes]:
- Fantasti-Car needs sue to be Ready. [power-ups]
Fantastic Four does not heal in the middle of a blast [heroclix-2026]:
- target takes 2 damage and turns from click 1 to a KO, after 1 click; the other 1 is lost. [knocked-out]
Fantastic Four heals for a fallen mate [heroclix-2026]:
- 'Fantastic Four team ability: neighbour may heal 1 for the fall of target. [team-fantastic-four]'
Fear leaves one attack die [heroquest-es]:
- 'Assumed: imp holds Fear.'
- Fear holds bar's 3 attack dice to 1. [chaos-spells]
- Fear works as in the 1990 North American box. [boxed-numbers]
- bar attacks with only 1 die until it rolls a 6 on one die per Mind point. [chaos-spells]
- bar needs a 6 against Fear, and rolls 1, 2. [chaos-spells]
- imp casts Fear. [chaos-spells]
Fire of Wrath needs sight [heroquest-2021]:
- What Fire of Wrath does is inferred. [inferred-card-facts]
- 'wizard cannot see orc: the wall at D1/E1 is in the way. [casting]'
Firestorm burns all others in the room [heroquest-es]:
- 'Assumed: imp holds Firestorm.'
- Firestorm deals 3 damage to orc. [chaos-spells]
- Firestorm reaches orc and wiz. [chaos-spells]
- Firestorm works as in the 1990 North American box. [boxed-numbers]
- imp casts Firestorm. [chaos-spells]
- orc rolls 6, 6; each 5 or 6 cancels 1. [chaos-spells]
Flurry stops when it is lost [heroclix-2004]:
- 'The second attack is not made: hero has lost Flurry. [flurry]'
Flurry triggers Steal Energy twice, and heals only after both attacks [heroclix-2018]:
- 'Steal Energy: leech damaged a target in an attack, and may heal 1. [steal-energy]'
- leech heals 1, from click 4 to click 3. [healing]
Flurry with Exploit Weakness (2018) [heroclix-2018]:
- Exploit Weakness is a CLOSE action. [exploit-weakness]
- Flurry is a CLOSE action and Exploit Weakness a CLOSE action; one action activates one power. [costed-actions]
Flurry with Exploit Weakness (2026) [heroclix-2026]:
- Both can be used in one CLOSE action. [using-powers]
- Exploit Weakness takes no action, and applies to a close attack. [exploit-weakness]
Force Blast still knocks back in a Flurry [heroclix-2018]:
- Flurry is a CLOSE action. [flurry]
- Force Blast and Flurry belong to different actions. [costed-actions]
- Force Blast is a POWER action. [force-blast]
- The part of Force Blast that is always on still applies to the close attack. [force-blast]
Force Blast throws a die's worth [heroclix-2004]:
- 'Force Blast: hero rolls 3. [force-blast]'
Force Blast throws a distant enemy 3 squares with no roll [heroclix-2026]:
- Force Blast needs no roll. [force-blast]
- 'Force Blast: gust''s range has a minimum of 4, used in place of 0. [force-blast]'
- gust is given a POWER action for Force Blast, number 1 of red's 3. [costed-actions]
Giant Reach ignores Stealth [heroclix-2018]:
- 'The line passes hindering terrain at D2: Giant Reach: 2 ignores it. [giant-reach]'
Guardians ignores an enemy modifier [heroclix-2026]:
- 'Guardians team ability: target''s defense takes no -1. [team-guardians]'
Holy Water destroys the undead [heroquest-es]:
- 'Assumed: bar carries Holy Water.'
- 'Assumed: bar is near enough to use Holy Water on orc.'
- Holy Water destroys orc. [potions]
- Holy Water works as in the 1989 European box. [boxed-numbers]
- bar uses Holy Water, which takes no action. [potions]
House of M has no fifth round [marvel-heroes]:
- 'Game Round 4 is the scenario''s last: the final fight comes next, with `showdown`. [scenarios]'
Hydra spots for a friend [heroclix-2018]:
- 'Assumed: friend has a line of fire to target.'
- 'Hydra team ability: -1 to target''s defense. [team-hydra]'
Hypersonic Speed combines with Blades [heroclix-2026]:
- Hypersonic Speed grants a bare close attack, in which Blades/Claws/Fangs can be used. [granted-actions]
Hypersonic Speed does not combine with Blades [heroclix-2018]:
- Blades/Claws/Fangs is a choice made in a close attack. [blades-claws-fangs]
- Blades/Claws/Fangs works only in a CLOSE action, and Hypersonic Speed gives it none. [blades-claws-fangs]
- Hypersonic Speed is a POWER action. [hypersonic-speed]
Hypersonic Speed gives no Quake [heroclix-2008]:
- Hypersonic Speed grants only a bare close attack or a bare range attack, and Quake is a CLOSE action. [granted-actions]
Hypersonic Speed lifts on the way in and puts down on the way out [heroclix-2026]:
- 'Hypersonic Speed: a''s range of 7 halves, rounding up, to 4. [hypersonic-speed]'
- a is given a POWER action for Hypersonic Speed, number 1 of red's 3. [costed-actions]
- a puts the light object down on E3. [picking-up-objects]
Hypersonic Speed picks an object up on its way back [heroclix-2018]:
- 'Hypersonic Speed: hero''s range of 6 halves to 3. [hypersonic-speed]'
Hypersonic Speed strikes and runs (2018) [heroclix-2018]:
- Hypersonic Speed lets hero pass what would otherwise stop it. [hypersonic-speed]
- 'Hypersonic Speed: +2 to hero''s break away roll. [hypersonic-speed]'
- hero needs 4 or more to break away, rolls 2 + 2 = 4, and succeeds. [break-away]
Hypersonic Speed strikes and runs (2026) [heroclix-2026]:
- hero does not move, and can do nothing more in this action. [break-away]
- hero needs 4-6 to break away, rolls 2, and fails. [break-away]
Hypersonic Speed strikes the ground and then rises [heroclix-2004]:
- Changing to soaring costs 1 square of movement. [soaring]
- Flight lets hero pass what would otherwise stop it. [flight]
Hypertime keeps an enemy away on 2 [heroclix-2018]:
- 'Assumed: Turned back from thug, hero moves no farther.'
- 'Hypertime team ability: hero needs 3-6 and rolls 2, so it fails. [team-hypertime]'
Immobile cannot move [heroclix-2018]:
- 'Immobile: hero cannot move or be placed. [immobile]'
Immune cannot be attacked [heroclix-2018]:
- target is immune to enemies. [immune]
Impervious only reduces a Multiattack [heroclix-2008]:
- 'Against each other: Multiattack gives the attacker a close attack at no further cost. [granted-actions]'
- Impervious needs no action, so it works alongside Multiattack. [granted-actions]
- 'Impervious reduces 2 damage by 2: the opponent takes 0. [impervious]'
- Impervious takes no action, and applies by itself. [impervious]
- 'On one figure: Multiattack is a POWER action. [multiattack]'
Improved Targeting for Blocking shoots through it [heroclix-2018]:
- 'The line passes blocking terrain at C2: Improved Targeting: Blocking ignores it. [it-blocking]'
Incapacitate on two tokens (2018) [heroclix-2018]:
- 'Incapacitate: each target hit is given an action token instead of normal damage. [incapacitate]'
- 'Incapacitate: target already had two tokens, so it is dealt 1 penetrating damage. [incapacitate]'
- attacker is given a RANGE action for Incapacitate, number 1 of red's 3. [costed-actions]
- target already has two action tokens, and gets no third. [action-tokens]
Indomitable spares pushing damage [heroclix-2018]:
- 'Indomitable: attacker takes no pushing damage. [indomitable]'
Indomitable spares the pushing click but allows no third action in a row [heroclix-2008]:
- captain has two action tokens, so it cannot be given a costed action. [costed-actions]
Injustice League loses a token for a 10 [heroclix-2018]:
- 'Injustice League team ability: attacker hit with a roll of 10 or more. [team-injustice-league]'
- attacker loses an action token, and has 0 tokens left. [team-injustice-league]
Invincible reduces Exploit Weakness [heroclix-2026]:
- Invincible needs no action, so it works alongside Exploit Weakness. [using-powers]
- 'Invincible reduces 2 damage by 2: the opponent takes 0. [invincible]'
- Invincible takes no action, and applies by itself. [invincible]
- 'On one figure: Exploit Weakness takes no action, and applies to a close attack. [exploit-weakness]'
- Only one reducer applies; the opponent uses Invincible. [damage-taken]
Invincible takes at most 3, counted after the reduction [heroclix-2018]:
- 'Invincible: target takes at most 3 at once, not 4. [invincible]'
Invulnerability does not add to Toughness [heroclix-2018]:
- Only one reducer applies; target uses Invulnerability. [damage-taken]
Justice League has +1 attack against the team that its force named [heroclix-2026]:
- 'Justice League team ability: +1 to hero''s attack. [team-justice-league]'
Justice League has +1 speed in a MOVE action [heroclix-2018]:
- 'Justice League team ability: +1 to the speed. [team-justice-league]'
Justice Society borrows defense [heroclix-2018]:
- 'Justice Society team ability: target''s defense of 17 becomes 18. [team-justice-society]'
KNOCKBACK after 1 damage (2018) [heroclix-2018]:
- KNOCKBACK causes knock back. [knockback]
KO results carry into the showdown [marvel-heroes]:
- 'The Lead Villain is defeated, so the Headline is solved: 4 VP. [headline-outcome]'
Kingdom Come evades a shot [heroclix-2018]:
- 'Kingdom Come team ability: target needs 5-6 and rolls 5, so it evades the attack. [team-kingdom-come]'
Leadership at 100 points gives two actions [heroclix-2018]:
- Leadership raises red's action total by 1, but the limits apply afterwards, so it is still 2. [leadership]
Leadership gives one more action [heroclix-2018]:
- Leadership raises red's action total by 1. [leadership]
Leadership is rerolled [heroclix-2004]:
- 'Leadership: hero needs 4-6 and rolls 2, so it fails. [leadership]'
- 'Leadership: hero needs 4-6 and rolls 4, so red has one extra action this turn, and never more. [leadership]'
Leadership removes one token from a friend that shares a keyword [heroclix-2018]:
- 'Leadership: captain needs 5-6 and rolls 5, so pal may lose a token. [leadership]'
- pal loses an action token, and has 1 token left. [leadership]
Leap/Climb and a close attack across levels (2026) [heroclix-2026]:
- 'thug is not adjacent to hero: B2 is on level 1 and C2 on level 2. [close-attack]'
Leap/Climb and breaking away (2018) [heroclix-2018]:
- 'Leap/Climb: +2 to hero''s break away roll. [leap-climb]'
- hero is given a MOVE action for Leap/Climb, number 1 of red's 3. [costed-actions]
Leap/Climb leaves without a roll [heroclix-2004]:
- Leap/Climb lets hero pass what would otherwise stop it. [leap-climb]
- 'Leap/Climb: hero breaks away without a roll. [leap-climb]'
Leap/Climb lets Flurry strike a roof [heroclix-2004]:
- Leap/Climb lets hero make a close attack on thug. [leap-climb]
Lightning Bolt stops at a closed door [heroquest-es]:
- 'Assumed: imp holds Lightning Bolt.'
- Lightning Bolt deals 2 damage to orc. [chaos-spells]
- Lightning Bolt reaches orc and wiz. [chaos-spells]
- Lightning Bolt works as in the 1990 North American box. [boxed-numbers]
- imp casts Lightning Bolt. [chaos-spells]
Mastermind cannot use a dearer stranger [heroclix-2018]:
- neighbour costs no fewer points than target and shares no keyword with it. [mastermind]
Mastermind may pick a friend that the same attack missed [heroclix-2018]:
- 'Energy Explosion: minion is dealt 2 instead of normal damage. [energy-explosion]'
- 'Mastermind: minion becomes the hit target in boss''s place, and cannot evade. [mastermind]'
Mastermind passes the damage on [heroclix-2004]:
- 'Mastermind: all 2 damage is dealt to guard instead. [mastermind]'
Mastermind passes the hit to a cheaper friend [heroclix-2018]:
- 'Mastermind: neighbour becomes the hit target in target''s place, and cannot evade. [mastermind]'
Mastermind works against Energy Explosion [heroclix-2018]:
- 'Against each other: Energy Explosion: being adjacent to a target makes a target of its friend too. [energy-explosion]'
- 'Energy Explosion: its friend is dealt 2 instead of normal damage. [energy-explosion]'
- Its friend takes 2 damage and turns from click 1 to click 3. [turning-the-dial]
- Mastermind needs no action, so it works alongside Energy Explosion. [using-powers]
- Mastermind takes no action, and applies by itself. [mastermind]
- 'Mastermind: its friend becomes the hit target in the opponent''s place, and cannot evade. [mastermind]'
- 'On one figure: Energy Explosion is a RANGE action. [energy-explosion]'
- The attack total of 10 + 7 = 17 is 2 short of 19, so its friend is missed. [hit-or-miss]
Masters of Evil acts with two tokens [heroclix-2018]:
- Masters of Evil team ability deals attacker 1 unavoidable damage. [team-masters-of-evil]
- Masters of Evil team ability lets attacker act with two tokens; it will not clear them. [team-masters-of-evil]
Masters of Evil flanks [heroclix-2026]:
- 'Masters of Evil team ability: -1 to thug''s defense. [team-masters-of-evil]'
Maximum Carnage adds a die to Crime [marvel-heroes]:
- Maximum Carnage changes the Threat by +1, to 6. [scenarios]
- 'The dice show hit, hit, hit, hit, hit, hit: 6 Hit or Trouble icons. [trouble-roll]'
Maximum Carnage ends with the round in which the Special Headline came [marvel-heroes]:
- The Special Headline has come into play, so the game ends with this Game Round. [reading-special-headline-end]
Mimicry rolls as many dice as the opponent [marvel-heroes]:
- 'Assumed: There is a Villain card in hand to pay for foe''s Mimicry.'
- 'comet rolls Attack: hit, hit, hit. 3 Hits. [attack]'
- 'foe rolls Defense: hit, hit, two-hits. 4 Hits. [attack]'
- foe's Mimicry gives foe 3 dice, as many as the opponent. [combat-abilities]
- foe's Mimicry is used, for a Villain card. [discarding]
Mind Control reaches 4 squares with range 0 [heroclix-2018]:
- 'Mind Control: thug''s speed of 8 halves to 4. [mind-control]'
Minions of Doom heals for a KO [heroclix-2026]:
- 'Minions of Doom team ability: for the KO, one member may heal 1. [team-minions-of-doom]'
Minions of Doom heals nothing for a vehicle [heroclix-2026]:
- 'Vehicle rules: thug leaves a heavy object on E2. [vehicle]'
Move and Attack cannot start beside an enemy [heroclix-2008]:
- Move and Attack cannot begin next to an enemy, and thug is adjacent. [move-and-attack]
Multiattack does not nest [heroclix-2008]:
- Multiattack cannot be used inside itself. [multiattack]
Multiattack grants nothing without an attack [heroclix-2008]:
- Each action that Multiattack grants must include an attack. [multiattack]
Multiattack is named as what allows two targets [heroclix-2008]:
- Multiattack allows 2 targets, not 3. [multiattack]
- Multiattack gives hero a range attack at no further cost. [granted-actions]
Multiattack weakens a Charge too [heroclix-2008]:
- Multiattack gives hero an action of its own at no further cost. [granted-actions]
Mystics cannot be reduced [heroclix-2004]:
- Invulnerability cannot reduce unavoidable damage. [unavoidable-damage]
Mystics does nothing against Pulse Wave [heroclix-2004]:
- 'Against each other: Pulse Wave: until it resolves, no powers or team abilities work for the opponent. [pulse-wave]'
Mystics does nothing against Pulse Wave [heroclix-2018]:
- 'Pulse Wave: the attacker''s range of 8 halves to 4. [pulse-wave]'
Mystics does nothing against Pulse Wave [heroclix-2026]:
- 'Against each other: Pulse Wave: until it resolves, no powers or abilities work for the opponent. [pulse-wave]'
- Mystics team ability needs no action, so it works alongside Pulse Wave. [using-powers]
- 'On one figure: Mystics team ability takes no action, and applies by itself. [team-mystics]'
- 'Pulse Wave attacks everybody within range and line of fire: the opponent. [pulse-wave]'
- Pulse Wave uses the opponent's printed defense, 17. [pulse-wave]
- 'Pulse Wave: the attacker''s range of 8 becomes 4. [pulse-wave]'
- 'Pulse Wave: the opponent is dealt 1 instead of normal damage. [pulse-wave]'
- The attack total of 10 + 7 = 17 meets 17, so the opponent is hit. [hit-or-miss]
- The opponent takes 1 damage and turns from click 1 to click 2. [turning-the-dial]
Outsiders stops the bonus for an object [heroclix-2026]:
- 'Assumed: The marker has the default values: +1 damage up close, or range 4 and 2 damage.'
- 'Outsiders team ability: hero''s damage takes no +1. [team-outsiders]'
- hero is given a CLOSE action for Object, number 1 of red's 3. [costed-actions]
Outsiders strips a bonus [heroclix-2018]:
- 'Outsiders team ability: thug''s defense takes no +2. [team-outsiders]'
Outwit does not get past STOP [heroclix-2018]:
- 'Against each other: The opponent''s Toughness is protected from Outwit. [outwit]'
- 'On one figure: Outwit is a FREE action. [outwit]'
- STOP needs no action, so it works alongside Outwit. [using-powers]
- STOP takes no action, and applies by itself. [stop]
Outwit ends at once when the user loses the power [heroclix-2018]:
- An outside effect deals schemer 1 damage. [damage-dealt]
- Outwit ends (thug cannot use Toughness), because its power is lost. [lost-and-cannot-use]
Outwit lasts through the opponent's turn [heroclix-2018]:
- 'Outwit: thug cannot use Charge until red''s next turn. [outwit]'
- thug cannot use Charge, because of Outwit. [lost-and-cannot-use]
Outwit needs the power to be showing [heroclix-2004]:
- thug does not have Toughness now, so it cannot be countered. [outwit]
Outwit reaches a soarer at full distance [heroclix-2004]:
- Outwit forces crow down to hovering. [outwit]
- 'Outwit: crow cannot use soaring until red''s next turn. [outwit]'
Outwit resumes after a Pulse Wave covers its user [heroclix-2018]:
- Outwit is suspended (thug cannot use Toughness) while its power cannot be used. [lost-and-cannot-use]
Outwit shares a turn with Running Shot but not an action [heroclix-2018]:
- 'Assumed: One figure has both. One against the other: Outwit can take away Running Shot.'
- Outwit is a FREE action. [outwit]
- Outwit is an action of its own, and none can be given while Running Shot resolves. [granted-actions]
- Outwit takes no costed action, so it fits in the same turn. [free-actions]
- Running Shot is a POWER action. [running-shot]
Pass Through Rock crosses a wall [heroquest-es]:
- 'Assumed: wiz holds Pass Through Rock.'
- Pass Through Rock takes wiz through the stone to E1. [casting]
- Pass Through Rock works as in the 1989 European box. [boxed-numbers]
- wiz casts Pass Through Rock. [casting]
- wiz may move through walls until it has moved. [casting]
Passenger 0 carries nobody [heroclix-2018]:
- 'Passenger: 0: hero cannot carry anybody. [passenger]'
Penetrating/Psychic Blast allows no Impervious roll [heroclix-2018]:
- Impervious cannot reduce penetrating damage. [penetrating-damage]
Perplex adds nothing to a value already at +3 [heroclix-2018]:
- 'Given modifier: +2 to boxer''s attack. [modifiers]'
Perplex after its user was Outwitted [heroclix-2018]:
- Perplex is suspended (+1 to hero's defense) while its power cannot be used. [lost-and-cannot-use]
Perplex ends as its next turn begins [heroclix-2018]:
- Perplex ends (+1 to hero's attack), as its owner's next turn begins. [durations]
Perplex is not lost by passing over a click without it [heroclix-2018]:
- 'Perplex: +1 to boxer''s attack until red''s next turn. [perplex]'
Perplex may not change damage [heroclix-2026]:
- Perplex cannot change damage in this edition. [perplex]
Perplex on damage (2018) [heroclix-2018]:
- 'Perplex: +1 to hero''s damage until red''s next turn. [perplex]'
- 'Perplex: +1 to hero''s damage. [perplex]'
Perplex raises damage [heroclix-2004]:
- 'Perplex: +1 to hero''s damage for this turn. [perplex]'
Phasing passes an indoor wall [heroclix-2004]:
- hero is given a POWER action for Phasing/Teleport, number 1 of red's 3. [costed-actions]
Phasing/Teleport leaves an enemy and crosses blocking terrain [heroclix-2018]:
- Phasing/Teleport lets hero pass what would otherwise stop it. [phasing-teleport]
- 'Phasing/Teleport: hero breaks away without a roll. [phasing-teleport]'
- hero is given a MOVE action for Phasing/Teleport, number 1 of red's 3. [costed-actions]
Plasticity against Plasticity (2018) [heroclix-2018]:
- 'Plasticity: +2 to hero''s break away roll. [plasticity]'
Plasticity against Plasticity (2026) [heroclix-2026]:
- 'Plasticity: hero breaks away on 2-6. [plasticity]'
- hero needs 2-6 to break away, rolls 3, and succeeds. [break-away]
Plasticity holds an enemy [heroclix-2004]:
- 'Plasticity: hero breaks away only on a 6. [plasticity]'
- Some ways are closed or cut short; for one, thug, an enemy, stands on C2. [moving-past-figures]
- hero is adjacent to thug, so it must break away to move. [break-away]
- hero may move up to 6 squares. [movement]
Plasticity holds an enemy that rolls 5 [heroclix-2018]:
- hero needs 4 or more to break away, rolls 5 - 2 = 3, and fails. [break-away]
Plasticity holds an enemy that rolls 5 [heroclix-2026]:
- 'Plasticity: hero breaks away only on a 6. [plasticity]'
- hero needs a 6 to break away, rolls 5, and fails. [break-away]
Plasticity is 2 harder to capture [heroclix-2008]:
- 'Capture: +2 to thug''s defense. [capture]'
- hero is given a POWER action for Capture, number 1 of red's 3. [costed-actions]
Plasticity slips away [heroclix-2004]:
- 'Plasticity: hero breaks away on 2-6. [plasticity]'
Plasticity works beside Flurry [heroclix-2018]:
- Plasticity needs no action, so it works alongside Flurry. [using-powers]
- Plasticity takes no action, and applies by itself. [plasticity]
Poison comes before Charge [heroclix-2018]:
- 'Assumed: One figure has both. One against the other: Charge does nothing against Poison.'
- Poison is a FREE action. [poison]
- Poison is an action of its own, and none can be given while Charge resolves. [granted-actions]
- Poison takes no costed action, so it fits in the same turn, but only before the figure moves. [free-actions]
Poison comes first or not at all [heroclix-2004]:
- Poison is used at the beginning of the turn, before any action. [turn-structure]
Poison has no target, so Shape Change does not bar it [heroclix-2018]:
- 'Poison deals 1 damage to each adjacent enemy: thug. [poison]'
Police spots for a friend [heroclix-2018]:
- 'Police team ability: -1 to target''s defense. [team-police]'
Power Cosmic cannot be targeted by Outwit [heroclix-2018]:
- thug is safe from Outwit, by Power Cosmic team ability. [team-power-cosmic]
Precision Strike beats a Super Senses 5 [heroclix-2018]:
- 'Precision Strike: -1 to target''s Super Senses roll. [precision-strike]'
- 'Super Senses: target needs 5 or more and rolls 5 - 1 = 4, so it fails. [super-senses]'
Precision Strike leaves 1 damage after a successful Impervious roll [heroclix-2018]:
- 'Impervious: target needs 5-6 and rolls 6, so all 4 damage is reduced to 0. [impervious]'
Precision Strike with two targets (2018) [heroclix-2018]:
- Precision Strike does nothing against several targets. [precision-strike]
Precision Strike with two targets (2026) [heroclix-2026]:
- 'Precision Strike: the damage cannot be reduced below 1. [precision-strike]'
Probability Control with range 0 at 5 squares (2026) [heroclix-2026]:
- 'pal cannot reroll: hero is 5 squares from pal, beyond a range of 4. [range]'
Protected from Outwit cannot be named [heroclix-2018]:
- thug's Toughness is protected from Outwit. [outwit]
Protected from Probability Control allows no reroll [heroclix-2018]:
- 'target cannot reroll: Protected: Probability Control guards attacker''s roll. [protected-probability-control]'
Pulse Wave as FREE bars it inside Running Shot [heroclix-2026]:
- a has already used Pulse Wave as FREE this turn. [free-actions]
Pulse Wave deals 1 even to a lone target [heroclix-2026]:
- 'Pulse Wave: thug is dealt 1 instead of normal damage. [pulse-wave]'
Pulse Wave from the ground reaches a soarer at a quarter range [heroclix-2004]:
- thug is soaring, and beyond half of Pulse Wave's range. [soaring]
Pulse Wave inside Running Shot spends its FREE use [heroclix-2026]:
- Running Shot gives a a range attack as FREE, which is its one FREE use of Pulse Wave this turn. [granted-actions]
Quake is capped at 2 and keeps the object [heroclix-2008]:
- 'Quake: hero''s damage of 4 becomes 2. [quake]'
- hero keeps its heavy object out of an attack that has several targets. [object-attacks]
Quake strikes up the stairs [heroclix-2018]:
- 'Quake attacks every enemy in reach: thug. [quake]'
- Quake takes in every enemy that a close attack may target. [reading-quake-and-reach]
Quintessence is safe from Outwit [heroclix-2018]:
- thug is safe from Outwit, by Quintessence team ability. [team-quintessence]
Ram strikes whom it passed [heroclix-2018]:
- Ram attacks every enemy that was moved through. [ram]
- 'Ram deals hero 1 unavoidable damage for each figure hit: 1. [ram]'
- Ram lets hero pass what would otherwise stop it. [ram]
- 'Ram: thug is dealt 3 instead of normal damage. [ram]'
- hero is given a MOVE action for Ram, number 1 of red's 3. [costed-actions]
Ranged Combat Expert destroys an adjacent square at range [heroclix-2026]:
- a is given a RANGE action for Destroy, number 1 of red's 3. [costed-actions]
Ranged Combat Expert puts 2 on damage [heroclix-2018]:
- attacker is given a POWER action for Ranged Combat Expert, number 1 of red's 3. [costed-actions]
Regeneration stops at the starting line [heroclix-2018]:
- hero heals 1, from click 2 to click 1; healing stops at its starting line, click 1. [healing]
Rock Skin adds 1 die [heroquest-2021]:
- 'elf defends with 3 dice: 1 skull, 2 white shields. A hero blocks with white shields: 2 of 2 skulls blocked. [defence]'
- 'orc attacks with 3 dice: 2 skulls, 1 white shield. [attack]'
Rock Skin lasts until a wound [heroquest-es]:
- Rock Skin ends for bar. [casting]
- 'Rock Skin gives bar +2 to defense: 4 dice. [casting]'
- Rock Skin works as in the 1989 European box. [boxed-numbers]
- bar defends with 2 dice more until it is wounded. [casting]
- 'bar defends with 2 dice: 2 white skulls. A hero blocks with white shields: 0 of 1 skull blocked. [defence]'
- 'bar defends with 4 dice: 3 white skulls, 1 white shield. A hero blocks with white shields: 1 of 2 skulls blocked. [defence]'
- 'imp attacks with 2 dice: 1 white skull, 1 white shield. [attack]'
- wiz casts Rock Skin. [casting]
Running Shot combines with Pulse Wave [heroclix-2018]:
- Running Shot grants a RANGE action, in which Pulse Wave can be used. [granted-actions]
Running Shot destroys blocking terrain that it stops next to [heroclix-2026]:
- Running Shot gives hero a range attack as FREE, which is its one FREE use of Destroy this turn. [granted-actions]
Running Shot keeps its whole range [heroclix-2018]:
- Running Shot gives hero a range attack at no further cost. [granted-actions]
Running Shot needs a target [heroclix-2004]:
- Running Shot must name its target before it moves; give the shot under `then`. [running-shot]
Rust takes a helmet's die [heroquest-es]:
- 'Assumed: imp holds Rust.'
- Rust destroys hero's Helmet. [chaos-spells]
- Rust works as in the 1990 North American box. [boxed-numbers]
- 'hero defends with 2 dice: 2 white skulls. A hero blocks with white shields: 0 of 1 skull blocked. [defence]'
- hero's Body rests on the Barbarian card, from the 1989 European box. [boxed-numbers]
- hero's Defense rests on the Barbarian card, from the 1989 European box. [boxed-numbers]
- imp casts Rust. [chaos-spells]
SAFEGUARD keeps Poison off [heroclix-2018]:
- 'thug is safe from Poison, by Safeguard: Poison. [safeguard]'
Savage Fury needs Hulk Supporting [marvel-heroes]:
- Savage Fury is a Support ability, and hulk is not Supporting. [special-action]
Shape Change comes before the roll, so it also prevents critical misses [heroclix-2018]:
- 'Weighed wherever it comes up: Shape Change. [shape-change]'
Shape Change leaves room for another action [heroclix-2004]:
- 'Assumed: hero is given no other action in place of this attack, though it may be.'
- 'Shape Change: thug needs 5-6 and rolls 6, so hero cannot target it. [shape-change]'
Shape Change spends the action [heroclix-2018]:
- 'Shape Change: target needs 5-6 and rolls 5, so attacker cannot target it this turn. [shape-change]'
Showdown is won with half the build total after five turns [heroclix-2004]:
- After 5 turns each, red has at least half the build total of 200. [showdown]
Sinister Syndicate borrows attack [heroclix-2018]:
- 'Sinister Syndicate team ability: attacker''s attack of 10 becomes 12. [team-sinister-syndicate]'
Skrulls with Shape Change on a 4 (2018) [heroclix-2018]:
- 'Shape Change: target needs 5-6 and rolls 4, so it fails. [shape-change]'
Skrulls with Shape Change on a 4 (2026) [heroclix-2026]:
- No target is left, so no attack is made and the action is spent. [choosing-targets]
- 'Shape Change: target needs 5 or more and rolls 4 + 1 = 5, so attacker cannot target it this turn. [shape-change]'
- 'Skrulls team ability: +1 to target''s Shape Change roll. [team-skrulls]'
Smoke Cloud has four markers [heroclix-2004]:
- Smoke Cloud places up to 4 markers, each in a different square. [smoke-cloud]
Smoke Cloud must be in one piece [heroclix-2018]:
- Each marker must be adjacent to one already placed, and E2 is not. [smoke-cloud]
Spider Man adds 1 to Super Senses [heroclix-2026]:
- 'Spider-Man team ability: +1 to target''s Super Senses roll. [team-spider-man]'
- 'Super Senses: target needs 5 or more and rolls 4 + 1 = 5, so it evades the attack. [super-senses]'
Spider Man alone does not evade on 5 [heroclix-2026]:
- 'Spider-Man team ability: target''s Super Senses succeeds only on a 6. [team-spider-man]'
- 'Super Senses: target needs a 6 and rolls 5, so it fails. [super-senses]'
Steal Energy heals 1 [heroclix-2018]:
- 'Steal Energy: attacker damaged a target in an attack, and may heal 1. [steal-energy]'
Steal Energy heals for a bystander, by our reading [heroclix-2026]:
- A bystander has no dial to turn, but counts as damaged. [reading-stealing-from-a-bystander]
- 'Steal Energy: a damaged a target in an attack, and may heal 1. [steal-energy]'
- b is a bystander and takes damage, so it is KO'd. [bystanders]
Stealth blocks a line that crosses hindering anywhere on the way [heroclix-2018]:
- The line of fire from A1 to E1 (4 squares) is blocked by thug's Stealth, which turns the hindered line into a blocked one. [stealth]
Stealth blocks the line even from an adjacent enemy [heroclix-2018]:
- The line of fire from A1 to B1 (1 square) is blocked by thug's Stealth, which turns the hindered line into a blocked one. [stealth]
Stealth works on its own turn [heroclix-2004]:
- The line of fire from E1 to A1 (4 squares) is blocked by hero's Stealth, which turns the hindered line into a blocked one. [stealth]
Suicide Squad heals for a fallen neighbour [heroclix-2018]:
- 'Suicide Squad team ability: neighbour rolls 5, which is worth 3 of healing. [team-suicide-squad]'
Super Senses and the Spider-Man team ability are a question of one figure [heroclix-2026]:
- Spider-Man team ability takes no action, and applies by itself. [team-spider-man]
- Super Senses needs no action, so it works alongside Spider-Man team ability. [using-powers]
- Super Senses takes no action, and applies by itself. [super-senses]
Super Senses cannot evade a critical hit [heroclix-2026] d97e4bc5:
- A critical hit cannot be evaded, so there is no roll for Super Senses. [critical-hit]
- 'A double 6 is a critical hit: every target is hit, whatever its defense. [critical-hit]'
Super Senses evades a critical hit [heroclix-2004]:
- Nothing in this edition stops a critical hit from being evaded. [reading-evading-a-critical-hit]
Super Senses evades on a 5 but not on a 4, and is not rolled against a miss [heroclix-2018]:
- 'Super Senses: dancer needs 5-6 and rolls 4, so it fails. [super-senses]'
- 'Super Senses: dancer needs 5-6 and rolls 5, so it evades the attack. [super-senses]'
Super Strength knocks back without doubles [heroclix-2018]:
- Super Strength causes knock back. [super-strength]
Super Strength lifts an adjacent object and keeps moving [heroclix-2004]:
- brute picks up the heavy object on C2. [picking-up-objects]
Superman Allies ignore cover when moving [heroclix-2004]:
- Superman Ally team ability lets hero pass what would otherwise stop it. [team-superman-ally]
Superman Ally sees through Stealth [heroclix-2018]:
- 'Superman Ally team ability: attacker''s line of fire is not hindered. [team-superman-ally]'
Superman Enemy gains Outwit beside a cheaper mate [heroclix-2018]:
- 'Superman Enemy team ability: hero can use Outwit until red''s next turn. [team-superman-enemy]'
- hero is given a FREE action for Superman Enemy team ability, which costs no token. [free-actions]
Support ignores modifiers but not replacements [heroclix-2004]:
- 'Replacement: hero''s attack of 9 becomes 12. [replace-then-modify]'
- 'Support: 12 + 1 + 3 = 16 against defense 16 succeeds. [support]'
- 'Support: hero rolls 3, which is worth 1 of healing. [support]'
- hero is given a POWER action for Support, number 1 of red's 3. [costed-actions]
Support is refused when the patient is beside an enemy [heroclix-2018]:
- Support cannot be used while pal is adjacent to thug. [support]
Support needs an adjacent friend [heroclix-2018]:
- 'pal is not adjacent to hero: they are 2 squares apart. [support]'
Swift Wind cast after a move is kept for the next [heroquest-2021]:
- Swift Wind doubles the dice, to 4. [movement-dice]
- What Swift Wind does is inferred. [inferred-card-facts]
Swim against a shot from 5 squares (2018) [heroclix-2018]:
- 'Swim: +1 to thug''s defense. [swim]'
Swim against a shot from 5 squares (2026) [heroclix-2026]:
- 'Swim: thug is in water, so only enemies within 4 squares may target it. [swim]'
Swim crosses water [heroclix-2004]:
- Swim lets hero pass what would otherwise stop it. [swim]
Swim crosses water but stops in hindering [heroclix-2018]:
- Some ways are closed or cut short; for one, D1 has hindering terrain. [hindering-terrain]
- Swim lets figure-A1 pass what would otherwise stop it. [swim]
- figure-A1 may move up to 6 squares. [movement]
Telekinesis cannot move a double base [heroclix-2008]:
- Telekinesis cannot move a figure with a large base. [telekinesis]
Telekinesis cannot move its own user in 2008 [heroclix-2008]:
- hero cannot target itself with Telekinesis. [choosing-targets]
Telekinesis cannot place a friend 5 squares away [heroclix-2026]:
- F1 is 5 squares from A2, and the limit is 4. [telekinesis]
Telekinesis cannot put a blocking marker on an object [heroclix-2026]:
- A blocking marker cannot be put on D4, where an object lies. [occupancy]
- 'The line passes the light object at D4: such an object does not hinder. [objects]'
Telekinesis cannot reach a distant object in 2004 [heroclix-2004]:
- The object must be in or adjacent to psychic's square, and A4 is not. [telekinesis]
Telekinesis does not move an enemy giant [heroclix-2008]:
- Telekinesis moves no giant enemy, and titan is one. [reading-telekinesis-and-size]
Telekinesis does not place debris [heroclix-2026]:
- There is only a debris marker on B2, which Telekinesis cannot move. [telekinesis]
Telekinesis does not throw smoke [heroclix-2026]:
- There is only a smoke marker on B2, which Telekinesis cannot throw. [telekinesis]
Telekinesis moves a friendly giant [heroclix-2008]:
- A friend of any size may be moved, if it has a single base. [reading-telekinesis-and-size]
Telekinesis places an enemy that it hits, for no damage [heroclix-2018]:
- Telekinesis places thug on C4. [telekinesis]
- 'Telekinesis: lifter''s range has a minimum of 6, used in place of 0. [telekinesis]'
Telekinesis places smoke [heroclix-2026]:
- B2 is 1 square away, within a range of 4. [range]
- 'Smoke Cloud: c''s range has a minimum of 4, used in place of 0. [smoke-cloud]'
- Telekinesis moves the smoke marker from B2 to C1. [telekinesis]
- 'Telekinesis: a''s range has a minimum of 4, used in place of 0. [telekinesis]'
- The line of fire from A1 to B2 (1 square) is hindered by a smoke marker at B2. [hindering-terrain]
- a is given a POWER action for Telekinesis, number 2 of red's 3. [costed-actions]
- c is given a POWER action for Smoke Cloud, number 1 of red's 3. [costed-actions]
Telekinesis places water [heroclix-2026]:
- Telekinesis moves the water marker from B2 to C3. [telekinesis]
Telekinesis sends an object to a square behind a boulder [heroclix-2008]:
- The line of fire from A1 to A5 (4 squares) is blocked by blocking terrain at A3. [blocking-terrain]
- The line of fire to A5 is blocked by blocking terrain at A3. [blocking-terrain]
Telekinesis shoots from the object's square [heroclix-2008]:
- The line of fire from A1 to E1 (4 squares) is hindered by hindering terrain at C1. [hindering-terrain]
Telekinesis straight through the figure placed is a disputed reading [heroclix-2018]:
- pal does not block the line to where it is put. [reading-telekinesis-past-its-target]
Telekinesis takes an adjacent enemy by a close attack [heroclix-2008]:
- An adjacent enemy takes a close attack to move, and any other a shot. [reading-telekinesis-attacks]
- An attack that deals no damage does not hurt its maker on a critical miss. [no-damage]
Telekinesis throws at a soarer on G1 [heroclix-2004]:
- 'Soaring: hero''s range of 10 halves to 5. [soaring]'
Tempest takes the next turn [heroquest-es]:
- 'orc can do no more this turn: it is lost to Tempest. [casting]'
- 'orc''s turn is over: it is lost to Tempest. [casting]'
Thor in support takes one more off [marvel-heroes]:
- A supporter helps in every District of its Area. [reading-support-area]
- 'thor''s Storm Mastery gives -1: Trouble 3. [support-abilities]'
Tiny Size adds 1 against a shot [heroclix-2018]:
- 'Tiny Size: +1 to target''s defense. [tiny-size]'
Titans heals a mate at a price [heroclix-2018]:
- 'Titans team ability: hero is dealt 1 unavoidable damage. [team-titans]'
- 'Titans team ability: hero needs 5-6 and rolls 4, so it fails. [team-titans]'
- hero is given a POWER action for Titans team ability, number 1 of red's 3. [costed-actions]
Toughness cannot be cancelled [heroclix-2004]:
- hero cannot cancel Toughness. [cancelling-powers]
Toughness does nothing against Exploit Weakness [heroclix-2004]:
- 'On one figure: Exploit Weakness is a CLOSE action. [exploit-weakness]'
- Toughness needs no action, so it works alongside Exploit Weakness. [using-powers]
Toughness does nothing against Mystics [heroclix-2008]:
- 'Against each other: The attack total of 10 + 7 = 17 meets 17, so the opponent is hit. [hit-or-miss]'
- Mystics team ability takes no action, and applies by itself. [team-mystics]
- 'Mystics: for damaging the opponent, the attacker is dealt 1 unavoidable damage. [team-mystics]'
- 'On one figure: Toughness takes no action, and applies by itself. [toughness]'
- The attacker takes 1 damage and turns from click 3 to click 4. [turning-the-dial]
- Toughness needs no action, so it works alongside Mystics team ability. [using-powers]
Toughness does nothing against Mystics [heroclix-2018]:
- 'Mystics: for damaging the opponent, the attacker is dealt 1 penetrating damage. [team-mystics]'
Toughness takes all of Poison's damage [heroclix-2018]:
- 'Against each other: The attacker is given a FREE action for Poison, which costs no token. [free-actions]'
- 'On one figure: Poison is a FREE action. [poison]'
- 'Poison deals 1 damage to each adjacent enemy: the opponent. [poison]'
- Toughness needs no action, so it works alongside Poison. [using-powers]
- 'Toughness reduces 1 damage by 1: the opponent takes 0. [toughness]'
Ultimate X-Men lowers the defense of its named enemy [heroclix-2026]:
- 'Ultimate X-Men team ability: -1 to thug''s defense. [team-ultimate-x-men]'
Ultimates sees through Stealth [heroclix-2026]:
- 'Ultimates team ability: attacker''s line of fire is not hindered. [team-ultimates]'
Uniques of one name and number from two sets [heroclix-2008]:
- No Unique is listed twice. [unique]
Veil of Mist passes a monster [heroquest-es]:
- 'Assumed: wiz holds Veil of Mist.'
- Veil of Mist takes wiz past orc at B1. [casting]
- Veil of Mist works as in the 1989 European box. [boxed-numbers]
- wiz casts Veil of Mist. [casting]
- wiz may move through any figure until it has moved. [casting]
Watchmen ignores an enemy modifier [heroclix-2026]:
- 'Watchmen team ability: target''s defense takes no -1. [team-watchmen]'
Willpower comes too late after an action [heroclix-2026]:
- Willpower is used at the beginning of the turn, before any action. [turn-structure]
Willpower removes a token on 5 [heroclix-2026]:
- 'Willpower: hero needs 5-6 and rolls 5, so it may lose a token. [willpower]'
- hero loses an action token, and has 1 token left. [willpower]
Willpower spares pushing damage [heroclix-2018]:
- 'Willpower: attacker takes no pushing damage. [willpower]'
Wonder Woman Ally adds 1 to Super Senses [heroclix-2026]:
- 'Wonder Woman Ally team ability: +1 to target''s Super Senses roll. [team-wonder-woman-ally]'
Wonder Woman Ally alone does not evade on 5 [heroclix-2026]:
- 'Wonder Woman Ally team ability: target''s Super Senses succeeds only on a 6. [team-wonder-woman-ally]'
X Men heals a mate at a price [heroclix-2018]:
- 'X-Men team ability: hero is dealt 1 unavoidable damage. [team-x-men]'
- 'X-Men team ability: hero needs 5-6 and rolls 4, so it fails. [team-x-men]'
- hero is given a POWER action for X-Men team ability, number 1 of red's 3. [costed-actions]
X-Men heal without a die [heroclix-2004]:
- hero is given a MOVE action for X-Men team ability, number 1 of red's 3. [costed-actions]
a 100-point game allows only one action [heroclix-2004]:
- red has used its total of 1 action this turn. [action-total]
a 2004 ladder costs a point of speed [heroclix-2004]:
- The ladder at B1/C1 costs 1 point of speed, besides the square. [reading-ladder-cost]
a 2004 tie goes to the cheaper force [heroclix-2004]:
- 'The cheapest force wins: red cost 70 and blue cost 90. [ties]'
- red and blue are level on 80. [ties]
a 2008 Move and Attack pays for a swung half [heroclix-2008]:
- 'Step 2, to D4, is illegal: hero can move only 1 square. [movement]'
a 2008 Pulse Wave does not end a Perplex [heroclix-2008]:
- Perplex is suspended (+1 to pal's attack) while its power cannot be used. [durations]
- 'Perplex: +1 to pal''s attack for this turn. [perplex]'
- 'Perplex: +1 to pal''s attack. [perplex]'
a 2008 Pulse Wave does not end an Outwit [heroclix-2004]:
- Outwit is suspended (thug cannot use Toughness) while its power cannot be used. [durations]
a 2008 Pulse Wave that damages the perplexed figure ends the Perplex [heroclix-2008]:
- Perplex ends (+1 to pal's attack), because its target was damaged or healed. [perplex]
- 'Pulse Wave: hero''s damage of 3 becomes 1. [pulse-wave]'
a 2008 double base cannot lay a half past the hindering that stops it [heroclix-2008]:
- That path cannot leave hero's base on D1 and E1. [large-bases]
a 2008 double base stopped by hindering trails its other half [heroclix-2008]:
- 'Assumed: hero walks from B1 and ends on D1 and C1; `to` can lay its base otherwise.'
- 'The move could have gone no farther: D1 has hindering terrain. [hindering-terrain]'
a 2008 player who is out can lead on points [heroclix-2008]:
- a has no character left. [winning]
- a has the most victory points, and wins though defeated. [winning]
- 'a scores 120 for b''s Bob: KO''d. [victory-points]'
- 'b scores 50 for a''s Ann: KO''d. [victory-points]'
a Backup Effect has no Requirement [marvel-heroes]:
- As a Backup Effect, shade has no Requirement and costs 1, which leaves Trouble 1. [backup-effects]
a Backup Effect must have been played [marvel-heroes]:
- 'thug''s Ambush cannot be used: thug has not been played as a Backup Effect. [backup-effects]'
a Backup Effect needs a Lead Villain [marvel-heroes]:
- There is no Lead Villain for shade to back. [backup-effects]
a Barrier marker moved by Telekinesis still leaves [heroclix-2026]:
- Telekinesis moves the blocking marker from D1 to D4. [telekinesis]
a District is the same by its symbol and by its name [marvel-heroes]:
- 'The dice show hit, hit: 2 Hit or Trouble icons. [trouble-roll]'
a European axe is not thrown at an adjacent target [heroquest-1989]:
- 'orc at B1 is adjacent to dwarf at A1: the weapon strikes, and is not thrown. [thrown-weapons]'
a European block falls on the marked square [heroquest-1989]:
- The block falls on B1, where nobody is, and shuts that square. [falling-rock]
a European crossbow shoots past a friend in the room [heroquest-1989]:
- 'No attack on dwarf: dwarf at B1 is adjacent to elf at A1, too close to shoot. Fists would do. [ranged-attack]'
- orc at D1 is in the same room as elf at A1, who shoots. [ranged-attack]
a European hero jumps only pits [heroquest-1989]:
- Only a pit can be jumped, and not the spear trap at C1. [jumping]
a European hero may attack a hero [heroquest-1989]:
- A hero may attack another hero. [attack]
a European hero who has thrown its axe has its own dice again [heroquest-1989]:
- barbarian fights with no weapon. [unarmed]
- barbarian has thrown the weapon, and it is lost. [thrown-weapons]
- 'orc defends with 2 dice: 2 white shields. A monster blocks with black shields: 0 of 3 skulls blocked. [defence]'
a European hero's targets include heroes [heroquest-1989]:
- elf at B1 is adjacent to barbarian at A1. [attack]
a European kit removes the trap even on a skull [heroquest-1989]:
- The roll for the tool kit is 1 skull. [disarming]
- With a tool kit the pit at C1 always goes, and a skull on one die costs 1 Body. [disarming]
- 'elf loses 1 Body: 6 - 1 = 5. [disarming]'
a European monster may not stop on the stairway [heroquest-1989]:
- orc is a monster, and may not stop on the stairway. [ending-a-quest]
a European monster rolls to jump [heroquest-1989]:
- An open pit is the same hole for a monster as for a hero. [pit]
a European passage may be searched for treasure [heroquest-1989]:
- elf searches the corridor E1-H4 for treasure. [search-treasure]
a European pit may take the last die [heroquest-1989]:
- 'Every attack roll is weighed: a die shows a skull 3 times in 6. [attack]'
- The book gives Wizard no least number of dice. [reading-pit-minimum]
- 'Wizard attacks with 0 dice: nothing. [attack]'
a European trap is removed only from beside it [heroquest-1989]:
- dwarf must stand next to C1 to remove the pit at C1. [disarming]
a European trap stops the hero even when it misses [heroquest-1989]:
- The roll for the spear is 1 black shield. [spear-trap]
a European wandering monster with no room goes anywhere [heroquest-1989]:
- elf's turn goes on. [reading-turn-after-wanderer]
a FREE action works once a turn [heroclix-2018]:
- hero has already used Sidestep this turn. [free-actions]
a Headline scores only once [marvel-heroes]:
- 'This Headline is over: it was solved. Take up another with `new-headline`. [headline-outcome]'
a KO'd object and a KO'd Sideline character score [heroclix-2018]:
- 'Scored: 60 for Friend, KO''d (sideline) [victory-points]'
- 'blue scores 60 for red''s Friend: KO''d (sideline). [victory-points]'
a Master Plan comes before Scheming [marvel-heroes]:
- A Master Plan is declared first, before any Scheming and the Trouble roll. [master-plan]
a Mastermind is not fought in place of a Lead Villain [marvel-heroes]:
- boss is a Mastermind, who fights only in a `showdown`. [showdown]
a Most Wanted villain cannot be played without its cost [marvel-heroes]:
- rumble costs 2 Trouble, and there is 1. [most-wanted]
a Most Wanted villain has no requirement and still pays its cost [marvel-heroes]:
- rumble comes from a Most Wanted space, so it has no Requirement. [most-wanted]
a Most Wanted villain is no Backup Effect [marvel-heroes]:
- shade is in a Most Wanted space, and can only be the Lead Villain. [most-wanted]
a Most Wanted villain that is fought leaves its space [marvel-heroes]:
- 'Assumed: thug has been played as the Lead Villain; nothing is paid for it here.'
a Power-Up takes three Story cards and no Victory Points [marvel-heroes]:
- The Story cards' Victory Points are kept. [reading-story-points]
- ana discards 3 Story cards for Fantasti-Car. [power-ups]
a Prime that is a Title uses up both [heroclix-2026]:
- 'Only one Prime is allowed, Sideline included, and there are 2: Ann and Bob. [prime]'
- 'Only one Title character is allowed, Sideline included, and there are 2: Ann and Cy. [title-characters]'
- 'Problem: Only one Prime is allowed, Sideline included, and there are 2: Ann and Bob. Keep one Prime. [prime]'
- 'Problem: Only one Title character is allowed, Sideline included, and there are 2: Ann and Cy. Keep one Title character. [title-characters]'
a Scheming ability needs a card in the Villain player's hand [marvel-heroes]:
- boss's Stir Trouble costs a Villain card, and no villain player has one. [discarding]
a Sharpshooter may shoot an adjacent enemy [heroclix-2008]:
- Sharpshooter lets sniper shoot while adjacent to an enemy. [sharpshooter]
- sniper may make a close attack on thug, which is adjacent. [close-attack]
a Showdown asks for the build total [heroclix-2004]:
- 'blue scores 40 for red''s Bee: KO''d. [victory-points]'
- 'red scores 100 for blue''s Cat: KO''d. [victory-points]'
a Showdown ends when one player is left [heroclix-2004]:
- With nobody left to fight, the game ends now, and the scenario's points decide. [reading-showdown]
a Supporting hero does not fight [marvel-heroes]:
- comet is not Ready, and only a Ready hero fights. [hero-status]
a Supporting hero does not troubleshoot [marvel-heroes]:
- Only a Ready hero troubleshoots, and comet is not one. [troubleshoot]
a Telekinesis throw has no minimum range [heroclix-2026]:
- D2 is 3 squares from a, beyond a range of 0. [range]
a Telekinesis throw knocks back from the object [heroclix-2008]:
- Telekinesis throws the light object from D1, which uses it up. [telekinesis]
- The line of fire from A1 to D1 (3 squares) is hindered by the light object at D1. [objects]
a Telekinesis throw reaches a marker within the user's range [heroclix-2026]:
- The minimum range of Telekinesis is for placing; a throw uses a's own. [telekinesis]
- a is given a RANGE action for Telekinesis, number 1 of red's 3. [costed-actions]
a Tempest is over once its caster has played again [heroquest-es]:
- 'Assumed: ana holds Tempest.'
- Tempest works as in the 1989 European box. [boxed-numbers]
- ana casts Tempest. [casting]
- ana plays again, so orc has lost its turn and recovers. [casting]
- orc will miss its next turn. [casting]
a Tempest is over once the evil player has played [heroquest-es]:
- The evil player has played, so m has lost its turn and recovers. [casting]
a Title beside a Prime [heroclix-2026]:
- Ann is the only Title character. [title-characters]
- Bob is the only Prime. [prime]
a Unique in force and Sideline [heroclix-2018]:
- Ann (own1) is Unique, and is listed 2 times. [unique]
- 'Problem: Ann (own1) is Unique, and is listed 2 times. Keep one Ann. [unique]'
a battlefield condition costs nothing, whatever the list says [heroclix-2008]:
- 'Assumed: Fog is listed at 5, but has no point value and costs nothing.'
a body kept in sight all the way needs no roll [heroquest-es]:
- elf recovers Helmet. [fallen-gear]
a bonus to range does not lengthen a throw [heroclix-2026]:
- 'Object: hero''s range takes no +1. [object-attacks]'
a boulder hides no soarer [heroclix-2004]:
- 'The line passes blocking terrain at B1: a soaring figure is above all terrain. [soaring]'
a box does not limit its casters [heroquest-1989]:
- Wizard picks one group, then Elf picks one, then Wizard picks two more. [spell-groups]
a box has no runes [heroquest-1989]:
- heroquest-1989 has no runes. [casting]
a box has one of each hero [heroquest-1989]:
- 'Problem: Elf is in the party 2 times. Choose another hero. [party]'
a box sets no limit of one gift [heroquest-1989]:
- elf hands Shield to dwarf, which takes no action. [handing-over]
a boxed monster springs no hidden trap [heroquest-1989]:
- orc is a monster, and does not spring the pit at C1. [traps]
a boxed pit costs 1 Body and the turn [heroquest-1989]:
- elf is in a pit, and cannot search. [pit]
a boxed pit costs 1 Body and the turn [heroquest-2021]:
- 'elf can do no more this turn: it met the pit. [traps]'
- elf is in a pit, which is searched as a room of its own. [pit]
a boxed pit is left by a normal move [heroquest-1989]:
- elf climbs out of the pit, as an ordinary step. [pit]
a boxed search never goes through a door [heroquest-1989]:
- A search covers elf's own room or corridor, and never goes through a door. [search-traps]
a boxed tool kit hurts half the time [heroquest-2021]:
- Every movement roll is weighed, and a move that is too long for it is skipped. [movement-dice]
a bystander does not make up the size of a 2008 theme [heroclix-2008]:
- 'Spy is no theme: it needs 3 characters and has 2. [themed-team]'
a bystander is KO'd by damage taken, not by damage dealt [heroclix-2018]:
- clerk is a bystander and takes damage, so it is KO'd. [bystanders]
a bystander takes no equipment [heroclix-2026]:
- Page is a bystander, so cannot be assigned Iron Gauntlet. [equipment]
- 'Problem: Page is a bystander, so cannot be assigned Iron Gauntlet. Move it to a standard character that has none. [equipment]'
a bystander without the keyword does not break a theme [heroclix-2008]:
- 'Every character has the named keyword Night Watch: +2 on the roll for first player and 1 reroll. [themed-team]'
a bystander without the keyword does not break a theme [heroclix-2026]:
- 'Every character has the keyword Night Watch: +3 on the roll for first player and 0 rerolls. [themed-team]'
a cancelled power returns next turn [heroclix-2004]:
- Cancelling Powers ends (hero cannot use Stealth), as the turn is over. [durations]
- hero cancels Stealth until the end of the turn. [cancelling-powers]
a cancelled power stays off for the turn [heroclix-2004]:
- hero cancels Willpower until the end of the turn. [cancelling-powers]
a captor's KO frees its captive [heroclix-2008]:
- pal is free again, on D2. [capture]
a carrier cannot trade places with its passenger [heroclix-2018]:
- hero cannot end its move where pal stands, which is placed only afterwards. [reading-passenger-square]
a caster in shock cannot read a scroll [heroquest-es]:
- ana is in shock, and its only action is to attack. [shock]
a chain of replacements [heroclix-2018]:
- Ann, at 50, is worth no more than what replaced it. [replacing-characters]
- Bob, at 40, is worth no more than what replaced it. [replacing-characters]
- 'Scored: 80 for Di, KO''d in place of Bob [replacing-characters]'
- 'blue scores 80 for red''s Di: KO''d in place of Bob. [replacing-characters]'
a chain of strikes adds 1 for each hit [heroclix-2004]:
- 'Hypersonic Speed: +1 to hero''s damage. [hypersonic-speed]'
a character worth nothing [heroclix-2026]:
- Bob is worth 0 points, and a figure in a starting force needs 1 or more. [starting-force]
- 'Problem: Bob is worth 0 points, and a figure in a starting force needs 1 or more. Drop Bob. [starting-force]'
a chat stamp is not a count [heroclix-2026]:
- The force brings 1 marker, within the limit of 3. [objects-in-a-force]
a closed door hides a spell's target [heroquest-es]:
- 'wiz cannot see orc: the closed door at D2/E2 is in the way. [casting]'
a closed door hides what is behind it [heroquest-es]:
- A hero sees all of its room; beyond it, only walls, shut doors and rock hide anything. [line-of-sight]
- The line from the centre of G2 to that of B2 meets the closed door at D2/E2. [line-of-sight]
a colossal figure leaves Plasticity, by our reading [heroclix-2026]:
- Against Plasticity, a still needs no roll. [reading-plasticity-and-size]
- 'Size: a breaks away without a roll. [size]'
a colossal shoots while adjacent [heroclix-2008]:
- Colossal Size lets hero shoot while adjacent to an enemy. [colossal-size]
a colossal strikes at three squares, but needs a line of fire [heroclix-2018]:
- 'Giant Reach: 3 lets archer make a close attack on thug. [giant-reach]'
- 'No close attack on lookout: lookout is not adjacent to archer: they are 2 squares apart; nor is it within the distance and line that Giant Reach: 3 allows. [close-attack]'
- 'No close attack on sentry: sentry is not adjacent to archer: they are 4 squares apart; nor is it within the distance and line that Giant Reach: 3 allows. [close-attack]'
- 'No ranged attack on lookout: archer has a printed range of 0, so it cannot make a range attack. [rule-of-zeros]'
- 'No ranged attack on sentry: archer has a printed range of 0, so it cannot make a range attack. [rule-of-zeros]'
- 'No ranged attack on thug: archer has a printed range of 0, so it cannot make a range attack. [rule-of-zeros]'
a colossal strikes at three squares, but needs a line of fire [heroclix-2026]:
- 'No ranged attack on lookout: archer has a range of 0, which reaches nobody. [range]'
- 'No ranged attack on sentry: archer has a range of 0, which reaches nobody. [range]'
- 'No ranged attack on thug: archer has a range of 0, which reaches nobody. [range]'
a colossal with two tokens (2018) [heroclix-2018]:
- Colossal Stamina deals attacker 1 unavoidable damage. [colossal-stamina]
- Colossal Stamina lets attacker act with two tokens; it will not clear them. [colossal-stamina]
a combat ability for one kind of Headline does not work on another [marvel-heroes]:
- 'ace''s Insight cannot be used in the first attack: it works only on mystery Headlines. [combat-abilities]'
a condition in 2004 [heroclix-2004]:
- 'Fog cannot be played: this edition allows no battlefield condition in a force. [starting-force]'
- 'Problem: Fog cannot be played: this edition allows no battlefield condition in a force. Drop Fog. [starting-force]'
a condition reaches everybody [heroclix-2008]:
- 'Not applied: Fog'
a controlled figure has no feats [heroclix-2008]:
- 'Assumed: thug meets the prerequisites of its feats.'
- Mind Control gives thug a close attack at no further cost. [granted-actions]
- 'Mind Control: hero''s range of 0 becomes 4. [mind-control]'
- Only each full 100 points of the victims deals damage. [reading-mind-control-damage]
a corner between cover and a figure hinders [heroclix-2008]:
- The line of fire from A1 to D4 (3 squares) is hindered by the corner between B2 and C3, with hindering terrain at B3 on one side and guard at C2 on the other. [corners]
a corner between cover and a wall hinders [heroclix-2008]:
- The line of fire from A1 to D4 (3 squares) is hindered by the corner between B2 and C3, with hindering terrain at B3 on one side and the wall at C2/C3 on the other. [corners]
a corner between cover and blocking terrain hinders [heroclix-2008]:
- The line of fire from A1 to D4 (3 squares) is hindered by the corner between B2 and C3, with the light object at B3 on one side and blocking terrain at C2 on the other. [corners]
a corner between cover and hindering terrain hinders [heroclix-2008]:
- The line of fire from A1 to D4 (3 squares) is hindered by the corner between B2 and C3, with hindering terrain at C2 on one side and hindering terrain at B3 on the other. [corners]
a costed trait tips the total [heroclix-2018]:
- Ann's trait Gem changes its cost by +5. [point-values]
- 'Problem: The force costs 301, which is 1 over the build total of 300. Leave out Ann''s trait Gem, which saves 5. [build-total]'
a costed trait tips the total [heroclix-2026]:
- Ann's trait Gem changes its cost by +5. [optional-traits]
a count of two on a Unique [heroclix-2004]:
- Ann (aa001) is Unique, and is listed 2 times. [unique]
- No two characters are archenemies. [archenemies]
- 'Problem: Ann (aa001) is Unique, and is listed 2 times. Keep one Ann. [unique]'
a critical Pulse Wave adds 1 to each [heroclix-2018]:
- 'Pulse Wave: each target hit is dealt 1 instead of normal damage. [pulse-wave]'
a critical hit adds 1 through Invincible [heroclix-2026]:
- 'Weighed wherever it comes up: Invincible. [invincible]'
a critical hit hits any defense, cannot be evaded and deals 1 more [heroclix-2026]:
- 'Attack 6 against defense 20: brawler needs a double 6 to hit dancer. [attack-roll]'
a critical hit with Incapacitate deals nothing, by our reading [heroclix-2026]:
- 'A double 6 is a critical hit: every target is hit, whatever its defense. [critical-hit]'
- 'Incapacitate: each target hit is given an action token instead of normal damage. [incapacitate]'
- The attack deals no damage for the critical hit to add 1 to. [reading-critical-hit-without-damage]
a critical hit with Support heals one more [heroclix-2004]:
- The double 6 adds 1 to the healing. [critical-hit]
a critical miss always misses and deals the attacker 1 that cannot be reduced [heroclix-2018]:
- 'Attack 13 against defense 14: attacker needs anything but a double 1 to hit target. [attack-roll]'
a critical miss hurts after both Flurry attacks [heroclix-2018]:
- 'A double 1 is a critical miss: every target is missed, whatever the total. [critical-miss]'
- For the critical miss, attacker is dealt 1 unavoidable damage. [critical-miss]
- attacker takes 1 damage and turns from click 1 to a KO, after 1 click. [knocked-out]
a critical miss with Support hurts the patient and not the healer [heroclix-2004]:
- A double 1 with Support deals patient 1 unavoidable damage. [critical-miss]
- 'Support: 12 + 1 + 1 = 14 against defense 14 fails. [support]'
a dead monster is no target [heroquest-es]:
- m is dead already. [death]
a dearer replacement scores its own value [heroclix-2026]:
- 'Scored: 80 for Big Ann, KO''d in place of Ann [replacing-characters]'
- 'blue scores 80 for red''s Big Ann: KO''d in place of Ann. [replacing-characters]'
a defeat scores the rest in 2026 [heroclix-2026]:
- Only blue is undefeated, and wins whatever the points. [winning]
- 'Scored: 10 for Gambit Card, paid for on a defeated player''s Sideline [victory-points]'
- 'Scored: 5 for Idol, left in a defeated force [victory-points]'
- 'blue scores 10 for red''s Gambit Card: paid for on a defeated player''s Sideline. [victory-points]'
- 'blue scores 5 for red''s Idol: left in a defeated force. [victory-points]'
- red has no character worth 1 point or more left. [winning]
a defender's Super Senses cannot be rerolled [heroclix-2004]:
- Probability Control covers only the rolls of the side whose turn it is, so this one stands. [probability-control]
a destroy stays close when the order says so [heroclix-2026]:
- a is given a CLOSE action for Destroy, number 1 of red's 3. [costed-actions]
a destroyed object leaves no debris [heroclix-2018]:
- The heavy object at C1 is destroyed, leaving no debris. [destroying-terrain]
a diagonal base in the way stops a knock back as a figure does [heroclix-2018]:
- 'thug stays on B2: boss''s base lies across the corner before C3. [knock-back]'
a diagonal double base blocks the line across it [heroclix-2008]:
- The line of fire from B5 to E2 (3 squares) is blocked by the corner between C4 and D3, with guard at D4 on one side and guard at C3 on the other. [corners]
a diagonal double base parts its flanks [heroclix-2008]:
- 'No close attack on thug: thug is not adjacent to hero: guard''s base lies across the corner between C4 and D3. [close-attack]'
- 'No ranged attack on guard: hero is adjacent to an enemy (guard), so it cannot make a range attack. [range-attack]'
- 'No ranged attack on thug: hero is adjacent to an enemy (guard), so it cannot make a range attack. [range-attack]'
a diagonal knock back passes one blocking corner and stops at two [heroclix-2018]:
- 'thug goes 1 square to C3: the corner between C3 and D4 is closed on both sides. [knock-back]'
a diagonal line grazes the outside corner of a room [heroclix-2018]:
- 'The line passes the wall at B2/C2, touched at the corner between B2 and C3: the other side is open. [corners]'
a diagonal monster does not bar a gift [heroquest-es]:
- 'Assumed: ana carries Helmet.'
- ana hands Helmet to bo, which takes no action. [handing-over]
a diagonal step between two hindering squares ends the move [heroclix-2018]:
- Some ways are closed or cut short; for one, at the corner between A1 and B2, B1 has hindering terrain, and A2 has hindering terrain. [corners]
a diagonal step is refused without a Move [heroquest-es]:
- A1 to B2 is a diagonal step, and nobody moves diagonally. [movement]
a diagonal step passes a wall end but not the corner where two walls meet [heroclix-2018]:
- Some ways are closed or cut short; for one, at the corner between B2 and C1, there is a wall at B2/C2, and there is a wall at B1/B2. [corners]
- Some ways are closed or cut short; for one, there is a wall at B1/B2. [walls]
- runner may move up to 1 square. [movement]
a different Prime on the Sideline is still a second Prime [heroclix-2018]:
- 'Only one Prime is allowed, Sideline included, and there are 2: Warden (own001b) and Lancer (own002b). [prime]'
- 'Problem: Only one Prime is allowed, Sideline included, and there are 2: Warden (own001b) and Lancer (own002b). Keep one Prime. [prime]'
a discarded ally cannot help again [marvel-heroes]:
- 'foe rolls Defense: no dice. 0 Hits. [attack]'
- 'pal''s Trick cannot be used: pal has been discarded. [using-allies]'
- pal's Trick is used, and the card is discarded, having no Plot Point on it. [using-allies]
a distant hero does not step in while the villain has the initiative [marvel-heroes]:
- far is not in near's District and team. [several-heroes]
a door is not opened from a diagonal square [heroquest-es]:
- ana must stand on D2 or E2 to open that door. [doors]
a door lets a move through and a window does not [heroclix-2018]:
- Some ways are closed or cut short; for one, at the corner between D1 and E2, there is a window at D1/E1, and there is a window at D2/E2. [corners]
- Some ways are closed or cut short; for one, there is a window at D1/E1. [windows]
a door opens after moving and attacking [heroquest-es]:
- That reveals the room A1-D4, with no monster or furniture. [revealing]
a door with no map costs no movement [heroquest-es]:
- 'Assumed: With no map, h stands in front of a closed door.'
- h opens the door, which costs neither movement nor its action. [doors]
a double action (2018) [heroclix-2018]:
- 'Assumed: What hero''s action does is applied by hand.'
- hero is given a DOUBLE POWER action, number 1 of red's 3. [costed-actions]
a double action (2026) [heroclix-2026]:
- There are no double actions in this edition. [costed-actions]
a double action cannot be FREE [heroclix-2018]:
- A double action cannot be given as FREE or at no cost. [costed-actions]
a double action needs no tokens [heroclix-2018]:
- A double action needs a figure with no tokens, and hero has 1. [double-power-actions]
a double attack has no third blow [heroquest-es]:
- ana has had its one action this turn (attack). If a new turn has begun, give `start-turn` first. [actions]
a double attack may change victim after a kill [heroquest-es]:
- ana has 2 attacks in this action. [double-attack]
a double base ends on one level [heroclix-2008]:
- 'Step 1, to C1, cannot end the move: its base would stand on two levels. [large-bases]'
a double base is not knocked back [heroclix-2008]:
- 'thug is not knocked back: it has a large base. [large-bases]'
a double search is of one corridor [heroquest-es]:
- h's one search this turn was of another corridor. [searching]
a failed jump onto a dodged spear goes on [heroquest-2021]:
- A spear is one die; a skull costs 1 Body, and the trap is then spent. [spear-trap]
- The roll for the jump is 1 skull. [jumping]
- The roll for the spear is 1 white shield. [spear-trap]
- elf dodges the spear, and its turn goes on. [spear-trap]
- 'elf jumps the spear trap at C1 for D1: one die, and a skull fails. [jumping]'
a failed jump onto a friend hurts both [heroquest-es]:
- 'Assumed: h is put back on A1. For another adjacent square, give `step_to`.'
- h falls on g in the pit at B1, and both take its damage. [jumping]
- 'h jumps the pit at B1 for C1: one die, and a skull fails. [jumping]'
- h leaves the pit for A1. [jumping]
- 'h''s turn is over: it fell into a pit. [jumping]'
a fall ends the knock back and deals 1 [heroclix-2026]:
- 'thug goes 2 squares to E4: it has fallen from level 2 to level 1. [knock-back]'
a fallen block is not jumped [heroquest-1989]:
- There is no pit or armed trap on that path to jump. [jumping]
a fallen rock blocks a shot [heroquest-es]:
- The line from A1 to F1 is blocked by the rock at C1. [ranged-attack]
- The roll for the rock is 2 white shields, 1 black shield. [falling-rock]
a feat goes to whoever earned its character [heroclix-2008]:
- c has the most victory points. [winning]
- 'c scores 10 for a''s Grit: a feat that goes with Ann. [feats]'
- 'c scores 50 for a''s Ann: KO''d. [victory-points]'
a feat is reported in 2004 [heroclix-2004]:
- 'Not applied: Knuckles'
a feat is split with its character [heroclix-2008]:
- b and c are level on 30. [ties]
- 'b scores 25 for a''s Ann: KO''d, 50 shared among 2. [multiplayer-games]'
- 'b scores 5 for a''s Grit: a feat that goes with Ann, 10 shared among 2. [multiplayer-games]'
- 'c scores 25 for a''s Ann: KO''d, 50 shared among 2. [multiplayer-games]'
- 'c scores 5 for a''s Grit: a feat that goes with Ann, 10 shared among 2. [multiplayer-games]'
a feat on a character who is not in the force [heroclix-2008]:
- Grit is assigned to Bob, who is not in the force. [feats]
- 'Problem: Grit is assigned to Bob, who is not in the force. Assign it to a character of the force. [feats]'
a feat on one character by name and again by id [heroclix-2008]:
- Ann has the feat Grit more than once. [feats]
- 'Problem: Ann has the feat Grit more than once. Drop the extra copy, or give it to another character. [feats]'
a feat on two characters waits for both [heroclix-2008]:
- red's Pact is still in play, and scores nothing. [feats]
a feat outside 2008 [heroclix-2004]:
- 'Aim cannot be played: this edition allows no feat in a force. [starting-force]'
- 'Problem: Aim cannot be played: this edition allows no feat in a force. Drop Aim. [starting-force]'
a feat removed from a survivor scores [heroclix-2008]:
- 'Scored: 8 for Last Guard, a feat removed from the game [feats]'
- 'blue scores 8 for red''s Last Guard: a feat removed from the game. [feats]'
a fight to the death is played out from the rolls given [heroquest-es]:
- 'Assumed: elf strikes first. Nobody moves or joins in, and the two do nothing but attack.'
a figure blocks a missile in a corridor [heroquest-1989]:
- The line from the centre of A1 to that of D1 meets dwarf at B1. [line-of-sight]
a figure blocks a spell in a corridor [heroquest-es] 39de0229:
- A caster sees all of its room; beyond it, walls, shut doors, rock and figures hide a target. [casting]
- The line from the centre of A1 to that of E1 meets figure-C1 at C1. [line-of-sight]
a figure blocks a spell in a corridor [heroquest-es] e5529a50:
- 'h cannot see m: g at B1 is in the way. [casting]'
a figure blocks a spell through a door [heroquest-es]:
- The line from the centre of G2 to that of B2 meets g at E2. [line-of-sight]
a figure cannot act in the other side's turn [heroclix-2004]:
- It is blue's turn, so brawler cannot be given an action. [turn-structure]
a figure does not block a spell inside one room [heroquest-es]:
- A2 and E2 are both in the room A1-E3. [line-of-sight]
a figure next to an enemy has no range targets [heroclix-2018]:
- 'No ranged attack on lookout: archer is adjacent to an enemy (thug), so it cannot make a range attack. [range-attack]'
- 'No ranged attack on thug: archer is adjacent to an enemy (thug), so it cannot make a range attack. [range-attack]'
- archer may make a close attack on thug, which is adjacent. [close-attack]
a figure on one side of a corner and hindering on the other give a hindered line [heroclix-2018]:
- The line of fire from A1 to D4 (3 squares) is hindered by the corner between B2 and C3, with hindering terrain at B3 on one side and figure-C2 at C2 on the other. [corners]
a figure on the line blocks it [heroclix-2008]:
- The line of fire from A1 to E1 (4 squares) is blocked by guard at C1. [line-of-fire]
a figure that has acted gives no themed reroll [heroclix-2008]:
- 'pal cannot reroll: it has been given an action this turn. [themed-team]'
a figure that holds an object carries nobody [heroclix-2018]:
- hero cannot both carry a figure and hold an object. [carry]
a figure that returns to its starting square is immune again [heroclix-2026]:
- 'Assumed: a is on red''s starting edge, going by where the figures stand; the map''s `start` or `began_at` can correct it.'
- a is given a FREE action for Sidestep, which costs no token. [free-actions]
a figure with range 0 makes no range attack [heroclix-2018]:
- attacker has a printed range of 0, so it cannot make a range attack. [rule-of-zeros]
a figure with range 0 makes no range attack [heroclix-2026]:
- attacker has a range of 0, which reaches nobody. [range]
a figure's name does not let its base stand astride a wall [heroclix-2018]:
- 'Step 1, to A2, cannot end the move: its base would be cut in two: there is a wall at A2/B2. [large-bases]'
a flier does not carry a flier of its size [heroclix-2018]:
- pal is a flier no smaller than hero, so it cannot be carried. [carry]
a flier moved by Telekinesis stops beside an enemy [heroclix-2008]:
- pal cannot get to G1 without being stopped on the way. [telekinesis]
a flier passes hindering, enemies, outdoor blocking and roofs without stopping [heroclix-2018]:
- Flight lets runner pass what would otherwise stop it. [flight]
a flier stays on two levels when it cannot use Flight [heroclix-2018]:
- 'Assumed: The figures'' own `modifiers`, `replace` and `cannot_use` outlast the turn; `set` ends them.'
a flier that cancels Flight is still no passenger [heroclix-2008]:
- pal cancels Flight until the end of the turn. [cancelling-powers]
- pal has the symbol for Flight, so it cannot be carried. [carry]
a force may bring only one battlefield condition [heroclix-2008]:
- 'A force may bring one battlefield condition, and this one has 2 cards: Thick Fog and Falling Ash. [battlefield-conditions]'
- 'Problem: A force may bring one battlefield condition, and this one has 2 cards: Thick Fog and Falling Ash. Keep one. [battlefield-conditions]'
a force of feats alone [heroclix-2008]:
- 'Problem: The force needs a character. Add a character. [starting-force]'
- The force needs a character. [starting-force]
a force that is all on the Sideline [heroclix-2018]:
- No keyword makes a themed team. [themed-team]
- 'Problem: The force needs a character that is not a bystander. Add a character. [starting-force]'
- The force brings 1 object, within the limit of 3. [objects-in-a-force]
- The force needs a character that is not a bystander. [starting-force]
a found chest trap is still armed [heroquest-2021]:
- That springs the furniture trap at C3, which has not been disarmed. [furniture-trap]
a found secret door must still be opened [heroquest-es]:
- ana cannot cross the closed door at D2/E2. [doors]
a found spear is still armed [heroquest-2021]:
- The roll for the spear is 1 skull. [spear-trap]
- 'elf loses 1 Body: 6 - 1 = 5. [spear-trap]'
- elf steps on the spear trap at C1, which is known but still armed. [traps]
- 'elf''s turn is over: it met the spear trap. [traps]'
a fourth ally needs room [marvel-heroes]:
- That makes 4 allies in play, and the limit is 3. Make room with `discard`. [allies]
a fourth special object in 2008 [heroclix-2008]:
- 'Problem: The force brings 4 special objects, and the limit is 3. Drop 1, such as Lamp. [special-objects]'
- The force brings 4 special objects, and the limit is 3. [special-objects]
a fourth standard token [heroclix-2004]:
- 'Problem: The force brings 4 standard objects, and the limit is 3. Drop 1, such as light object. [objects-in-a-force]'
- The force brings 4 standard objects, and the limit is 3. [objects-in-a-force]
a friend blocks a line, unless it is smaller [heroclix-2018]:
- 'Some lines meet imp at A3: a smaller figure does not block. [size]'
a friend blocks a thrown axe [heroquest-es]:
- The line from A1 to D1 is blocked by bo at B1. [thrown-weapons]
a friend given as an option joins the side of the file's figure on that square [heroclix-2018]:
- 'No attack on figure-B1: hero cannot target figure-B1, which is friendly. [choosing-targets]'
a friend that cannot be knocked back does not stop the knock back [heroclix-2026]:
- 'c is not knocked back: it has a large base. [large-bases]'
a full tie for First Player is drawn [marvel-heroes]:
- 'The tie goes to the fewest Power-Ups: ana has 0 Power-Ups and bo has 0 Power-Ups. [first-player]'
a fully blocked attack needs no Body [heroquest-es]:
- 'orc defends with 2 dice: 2 black shields. A monster blocks with black shields: 1 of 1 skull blocked. [defence]'
a generated piece does not score in 2018 [heroclix-2018]:
- red's Golem did not begin in the force, and scores nothing. [victory-points]
a generic 2008 theme at its size [heroclix-2008]:
- 'Every character has the generic keyword Mutant: +3 on the roll for first player and 1 reroll. [themed-team]'
a generic and a named theme at once in 2018 [heroclix-2018]:
- 'Assumed: Generic keywords are told by a list, since the card data keeps no italics.'
- 'Every character has the generic keyword Spy: +3 on the roll for first player and 0 rerolls. [themed-team]'
- 'Every character has the named keyword Night Watch: +3 on the roll for first player and 3 rerolls. [themed-team]'
a giant blocks another giant's line [heroclix-2018]:
- The line of fire from A1 to F1 (5 squares) is blocked by figure-C1 at C1. [line-of-fire]
a giant breaks away from smaller enemies on a 3 [heroclix-2026]:
- runner is adjacent to thug, so it must break away to move. [break-away]
a giant cannot be captured [heroclix-2008]:
- Capture takes only a standard figure. [capture]
a giant has no reach with Flurry [heroclix-2008]:
- 'thug is not adjacent to hero: they are 2 squares apart. [flurry]'
a giant ignores Plasticity [heroclix-2008]:
- Giant Stride lets hero pass what would otherwise stop it. [giant-stride]
- 'Giant Stride: hero breaks away on 3-6. [giant-stride]'
a giant needs a 6 against Plasticity, by our reading [heroclix-2026]:
- Against Plasticity, a gains nothing from its size. [reading-plasticity-and-size]
- 'Plasticity: a breaks away only on a 6. [plasticity]'
- 'Size: +1 to a''s break away roll. [size]'
a giant punches a figure on a roof [heroclix-2008]:
- Giant Size lets hero make a close attack on thug. [giant-size]
a giant sees over a standard figure, by our reading [heroclix-2018]:
- The book leaves open how figure-C1 at C1 bears on this line. [reading-size-and-sight]
- 'The line passes figure-C1 at C1: a smaller figure does not block. [size]'
a giant sees past outdoor blocking, roofs and hindering [heroclix-2018]:
- 'The line passes blocking terrain at B1: Great Size ignores it. [great-size]'
- 'The line passes hindering terrain at D1: only the target''s own square counts. [great-size]'
- 'The line passes level 3 terrain at C1: Great Size ignores it. [great-size]'
a giant's Quake keeps to its neighbours unless told otherwise [heroclix-2018]:
- 'Assumed: Quake does not reach out to boss; if it does, add that to `target`.'
- 'Quake: each target hit is dealt 2 instead of normal damage. [quake]'
a giant's reach is named when it falls short [heroclix-2018]:
- 'thug is not adjacent to hero: they are 3 squares apart; nor is it within the distance and line that Giant Reach: 2 allows. [close-attack]'
a good jump may land on a hidden trap [heroquest-es]:
- The roll for the arrow is 1 black skull. [arrow-trap]
- The roll for the jump is 1 white shield. [jumping]
- ana lands on C1. [jumping]
a group from which the Elf has cast is not the Wizard's [heroquest-es]:
- Rock Skin is one of the Earth spells, and elf holds that group. [spell-groups]
- elf's Body rests on the Elf card, from the 1989 European box. [boxed-numbers]
a harmless attack on a friend is refused as our reading [heroclix-2004]:
- Even an attack for 0 or no damage may not target a friend. [reading-harmless-attack-on-a-friend]
- hero cannot target friend, which is friendly. [choosing-targets]
a hazard goes back into the deck [heroquest-es]:
- knight draws Bolt Hazard. It is shuffled back in afterwards. [treasure-deck]
- 'knight loses 1 Body: 8 - 1 = 7. [treasure-deck]'
a healing potion needs no Body [heroquest-es]:
- h regains up to 4 Body, never above its full value. [healing]
a heavy object is thrown 6 squares and not 7 in 2008, whatever the range [heroclix-2008]:
- brute is given a RANGE action for Object, number 1 of red's 3. [costed-actions]
- guard is 7 squares from ogre, beyond a range of 6. [range]
a heavy object is thrown six squares for 3, even at range 0 [heroclix-2018]:
- 'Object: brute''s range has a minimum of 6, used in place of 0. [object-attacks]'
a heavy object no longer hinders [heroclix-2026]:
- 'Some lines meet the light object at A3: such an object does not hinder. [objects]'
a heavy object takes Super Strength [heroclix-2018]:
- hero needs Super Strength to pick up the heavy object on B1. [picking-up-objects]
a heavy object that is put down hinders a later shot [heroclix-2018]:
- pal puts the heavy object down on C1. [picking-up-objects]
a held Barrier marker still leaves [heroclix-2026]:
- 'Barrier: the marker that thug holds is removed, as its owner''s next turn begins. [durations]'
a held object cannot be put down by choice [heroclix-2004]:
- A held object cannot be put down by choice; it must be used in an attack. [picking-up-objects]
a helmet does nothing against an axe [heroquest-es]:
- ana springs the axe trap. [traps]
a helmet takes one die off a falling rock [heroquest-es]:
- A falling rock is 3 - 1 for a helmet = 2 dice, with no defense. [falling-rock]
- 'Assumed: knight has a free adjacent square to step to; with none, the rock kills outright.'
- The roll for the rock is 2 white skulls. [falling-rock]
- knight springs the falling rock. [traps]
a hero away from the Headline does not fight its villain [marvel-heroes]:
- far is not in the Headline's District, so cannot fight. [several-heroes]
a hero blocks only with white shields [heroquest-es]:
- 'knight defends with 3 dice: 1 white shield, 2 black shields. A hero blocks with white shields: 1 of 3 skulls blocked. [defence]'
a hero cannot leave a rock diagonally [heroquest-es]:
- ana must leave the rock for D1, C2 or B1, not D2. [falling-rock]
a hero climbs out on the next turn [heroquest-es]:
- knight climbs out of the pit, as an ordinary step. [reading-climbing-out]
- knight steps on the pit at C1, which is known but still armed. [traps]
a hero in Recovery cannot move [marvel-heroes]:
- b is in Recovery, and cannot be used in this Game Round. [move]
a hero in a District is not at the Special Headline [marvel-heroes]:
- ace is not in the Headline's District. [troubleshoot]
a hero in a pit keeps one die [heroquest-2021]:
- 'goblin defends with 1 die: 1 skull. A monster blocks with black shields: 0 of 1 skull blocked. [defence]'
- 'wizard attacks with 1 die: 1 skull. [attack]'
- wizard is in a pit, but keeps its last attack die. [fighting-in-a-pit]
a hero in shock attacks with one die and defends with two [heroquest-es]:
- Shock holds knight's 3 attack dice to 1. [shock]
a hero in shock attacks with one die whatever its Attack [heroquest-es]:
- Shock holds ana to 1 die, whatever its Attack. [shock]
a hero in the room takes the dead one's gear [heroquest-2021]:
- dwarf recovers Shortsword and 30 gold. [fallen-gear]
a hero left in a District cannot Support [marvel-heroes]:
- 'Assumed: The rest of player''s team (3 not listed) is available and goes to Recovery.'
- 'Assumed: player kept no Plot Points from earlier rounds (`plot_points`).'
- a is still in a District, so may stay Ready or go to Recovery, but not Support. [assigning-heroes]
- 'player has 3 Plot Points: 3 for available heroes. [plot-points]'
a hero of another team lends neither rating nor skill [marvel-heroes]:
- No hero here has the Protection skill, so each Boost is rolled again, once, and added. [skills]
- 'The dice show hit-boost>hit, hit, hit: 4 Hit or Trouble icons. [trouble-roll]'
a hero on its card does not fight [marvel-heroes]:
- ace is still on its card, so cannot fight. [several-heroes]
a hero placed by a District's symbol cannot move to where it stands [marvel-heroes]:
- ace is already in that District. [move]
a hero steps on from under a block, which stays [heroquest-2021]:
- A falling block is 3 dice, with no defense. [falling-rock]
- Any roll allows elf 2 squares, so none is needed. [movement-dice]
- The roll for the block is 1 skull, 2 white shields. [falling-rock]
- elf leaves the block for D2. [falling-rock]
- 'elf steps on a hidden trap and stops: the falling block at C2. [traps]'
- 'elf''s turn is over: it met the falling block. [traps]'
a hero who climbs down unhurt cannot attack that turn [heroquest-es]:
- The roll for the way down is 1 white shield. [pit]
- 'ana can do no more this turn: it went down into a pit. [pit]'
- ana goes down on purpose, which costs 1 Body only on a skull. [pit]
- 'ana''s turn is over: it went down into a pit. [pit]'
a hero without magic cannot cast [heroquest-es]:
- 'bar does not use magic. If it does, give it `caster: true`. [casting]'
a hero's KO results do not carry into the next combat [marvel-heroes]:
- 'comet rolls Outwit: hit. 1 Hit. [outwit]'
- comet takes a KO result, 1 of 2. [ko]
a hero's ability is paid for by whoever plays its team [marvel-heroes]:
- 'Assumed: ace''s Haymaker is used on the first roll that it fits, in the first attack.'
- ace's Haymaker costs a Resource card, and ana has none. [discarding]
a hero's points go to whoever plays its team [marvel-heroes]:
- 'The dice show blank, blank, blank, blank: 0 Hit or Trouble icons. [trouble-roll]'
a hero's stun is over once the heroes have played [heroquest-es]:
- The heroes have played, so h has lost its turn and recovers. [stun]
a hidden secret door cannot be opened [heroquest-es]:
- The secret door at D2/E2 has not been found; a search must find it first. [secret-doors]
a hindering corner ends a move only by the 2008 book [heroclix-2004]:
- 'Step 2, to C3, is illegal: the move ended on B2, because at the corner between A1 and B2, B1 has hindering terrain, and A2 has hindering terrain. [reading-old-corners]'
a holder of a marker puts it down when Super Strength is outwitted [heroclix-2026]:
- 'Outwit: hero cannot use Super Strength until blue''s next turn. [outwit]'
- hero must put its blocking marker down, and it goes on D2. [picking-up-objects]
a hoverer cannot rise after going indoors [heroclix-2004]:
- Nobody soars indoors. [soaring]
a hoverer hit by Pulse Wave is not hurt by the fall [heroclix-2004]:
- 'Flight: thug is dealt no knock back damage. [flight]'
- 'thug goes 1 square to I1: it has fallen from level 2 to level 1. [knock-back]'
a hovering figure shoots while next to an enemy in 2004 [heroclix-2004]:
- Flight lets hawk shoot while adjacent to an enemy. [flight]
- 'No close attack on guard: guard is not adjacent to hawk: they are 4 squares apart. [close-attack]'
- hawk may make a close attack on thug, which is adjacent. [close-attack]
a jump needs a free landing [heroquest-es] 1de0785b:
- 'The landing square C1 is not free: g is there. [jumping]'
a jump needs movement for the landing [heroquest-es] 1b7221fb:
- That is 2 squares, and ana has 1 left to move. [jumping]
a jump round a corner is refused without a Move [heroquest-es]:
- A jump cannot turn a corner. At a pit, end the path in it to go down on purpose. [jumping]
a jump succeeds on a black shield and fails on a black skull [heroquest-es]:
- The roll for the jump is 1 black shield. [jumping]
a knock back that is asked for moves friends too [heroclix-2026]:
- a is given a RANGE action for Pulse Wave, number 1 of red's 3. [costed-actions]
- 'c goes 2 squares to E1: the edge of the map is next. [knock-back]'
a knock back that would move a friend is declined [heroclix-2018]:
- 'Assumed: a declines to knock back its own side''s c; `knockback: true` takes it.'
- The knock back is optional, for all of the targets or none, and is declined. [knock-back]
a large base does not end astride a wall [heroclix-2018]:
- 'Step 1, to A2, cannot end the move: its base would be cut in two: there is a wall at A2/B2. [large-bases]'
a large base knocks back from the square that faces the target [heroclix-2018]:
- 'Assumed: hero knocks thug back from A3, the nearest square of its base.'
a large base that smashes through may end in the gap [heroclix-2026]:
- 'Improved Movement: Destroy Blocking lets figure-A1 pass what would otherwise stop it. [im-destroy-blocking]'
- figure-A1 may move up to 1 square. [movement]
a last potion after a trap has ended the turn [heroquest-es]:
- 'h falls into the pit: 1 Body, with no roll. [pit]'
- h springs the pit. [traps]
a last potion comes too late after another action [heroquest-es]:
- h is dead. [death]
a last potion counts from below zero [heroquest-es]:
- h regains 3 Body, from -1 to 2, its full value. [healing]
a later disarming is the action [heroquest-2021]:
- dwarf has had its one action this turn (disarm). If a new turn has begun, give `start-turn` first. [actions]
a later hero may not attack a hero [heroquest-2021]:
- elf is a hero, and heroes attack only monsters. [attack]
a later hero's targets do not [heroquest-2021]:
- 'No attack on elf: elf is on the same side. [attack]'
a later mercenary costs its price [heroquest-2021]:
- A mercenary costs its card's 75 gold, for one quest. [mercenaries]
a later monster enters a pit unhurt [heroquest-2021]:
- orc is a monster, and enters the pit at C1 unhurt. [pit]
a later monster moves on over an open pit [heroquest-2021]:
- orc is a monster, and clears the pit at C1 with no roll. [jumping]
a later one comes as near as it can [heroquest-2021]:
- A wandering monster goes on a free square as near to the hero as can be, and D4 is not one. [wandering-monster]
a later open pit is not disarmed [heroquest-2021]:
- The pit at C1 is already open, so there is no trigger left to disarm. [disarming]
a later power cannot be activated [heroclix-2004]:
- 'Not applied: Sidestep'
- Sidestep does not exist in heroclix-2004. [reading-absent-powers]
a later power cannot be activated [heroclix-2008]:
- Sidestep does not exist in heroclix-2008. [using-powers]
a later power is reported [heroclix-2004]:
- 'Not applied: Invincible'
a line between a boulder and a figure is blocked [heroclix-2008]:
- The line of fire from A1 to D4 (3 squares) is blocked by the corner between B2 and C3, with guard at C2 on one side and blocking terrain at B3 on the other. [corners]
a line between two boulders is blocked [heroclix-2008]:
- The line of fire from A1 to D4 (3 squares) is blocked by the corner between B2 and C3, with blocking terrain at C2 on one side and blocking terrain at B3 on the other. [corners]
a line between two diagonal neighbours is blocked [heroclix-2008]:
- The line of fire from A1 to D4 (3 squares) is blocked by the corner between B2 and C3, with boss at C2 on one side and guard at B3 on the other. [corners]
a line may graze one corner [heroquest-es]:
- The line from the centre of A1 to that of C3 meets nothing that blocks it. [line-of-sight]
- The line only touches a corner of the rock at B1. [reading-corners]
a line over special terrain shows the map's rule as not applied [heroclix-2018]:
- 'Not applied: The map'
a line that only touches a corner is clear [heroquest-2021]:
- The line only touches a corner of the rock at B1. [line-of-sight]
- Walls, shut doors, rock and figures hide a target from a caster, even within one room. [casting]
a location bonus is paid for [heroclix-2026]:
- 'Problem: The force costs 298 + 5 = 303, which is 3 over the build total of 300. Leave out Docks''s trait Crates, which saves 5. [build-total]'
a lone caster is not [heroquest-es]:
- No hero appears twice. [party]
- 'Problem: The party has 1 caster (Wizard) to 0 others. Replace 1 of them with heroes who cast no spells, or add such heroes. [party]'
- The party has 1 caster (Wizard) to 0 others. [party]
a long pit's triggers are jumped one a turn [heroquest-es]:
- C1 lies between the long pit's two triggers, and holds. [long-pit]
a marker named Debris token cannot be destroyed [heroclix-2026]:
- There is only a debris marker at B2, which cannot be destroyed. [destroying-terrain]
a marker named SMOKE cannot be destroyed [heroclix-2026]:
- There is only a smoke marker at B2, which cannot be destroyed. [destroying-terrain]
a marker named Smoke Stack is no smoke [heroclix-2026]:
- The blocking marker at B2 is destroyed, leaving debris (hindering) on B2. [destroying-terrain]
a marker with no room to land becomes debris [heroclix-2026]:
- hero has no room to put its blocking marker down, so it becomes debris on B1. [picking-up-objects]
a mind-controlled figure attacks its friend with no penalty or token [heroclix-2018]:
- 'Mind Control: hypnotist''s range has a minimum of 4, used in place of 0. [mind-control]'
- hypnotist is given a RANGE action for Mind Control, number 1 of red's 3. [costed-actions]
a minimum is not applied midway [heroclix-2018]:
- 'Replacement: the value of 6 halves to 3. [replace-then-modify]'
a modifier does not let a printed range of 0 shoot [heroclix-2018]:
- 'No ranged attack on thug: hero has a printed range of 0, so it cannot make a range attack. [rule-of-zeros]'
a modifier gives range to a figure of range 0 [heroclix-2004]:
- 'Given modifier: +2 to hero''s range. [modifiers]'
a modifier raises a printed range of 0 [heroclix-2026]:
- 'Given modifier: +3 to hero''s range. [modifiers]'
- Modifiers may raise a printed range of 0. [reading-range-zero]
- So hero's range is 0 + 3 = 3. [replace-then-modify]
a monster adjacent through a door bars a European search [heroquest-1989]:
- elf cannot search with orc next to it. [searching]
a monster beside the receiver bars a gift [heroquest-es]:
- orc is adjacent to bo, which bars handing things over. [handing-over]
a monster blocks only with black shields [heroquest-1989]:
- 'barbarian attacks with 3 dice: 1 skull, 1 white shield, 1 black shield. [attack]'
a monster blocks only with black shields [heroquest-es]:
- 'brute defends with 3 dice: 2 white shields, 1 black shield. A monster blocks with black shields: 1 of 3 skulls blocked. [defence]'
a monster cannot come back for its move after another has played [heroquest-es]:
- 'Assumed: With no `path`, goblin moves at least 1 square, and no farther than it may.'
- goblin moves. [movement]
- goblin's Move rests on the Goblin card, from the 1989 European box. [boxed-numbers]
a monster cannot open a door [heroquest-es]:
- orc is a monster, and monsters cannot open doors. [doors]
a monster cannot split its move [heroquest-es]:
- orc moved 1 square and then acted; a move cannot be split. [evil-player-turn]
a monster clears an open pit with no roll [heroquest-2021]:
- 'orc jumps the pit at B1 for C1: a monster needs no roll. [jumping]'
a monster does not let a hero by [heroquest-1989]:
- 'orc at B1 does not let elf pass. If its owner agrees, give `choices: {pass: agreed}`. [passing-figures]'
a monster does not run [heroquest-es]:
- orc is a monster, and only heroes run. [running]
a monster glimpsed on the way bars the double search [heroquest-es]:
- 'Traps and doors are two searches while a monster is in play: m. [searching]'
- h sees m at D1, which goes on the board. [revealing]
a monster never lets a hero pass [heroquest-es]:
- orc at B1 does not let elf pass. [passing-figures]
a monster on the intersection bars the corridor's search [heroquest-es]:
- ana cannot search the corridor A1-N1 while orc is in it. [search-traps]
a monster seen past a friend bars a treasure search [heroquest-es]:
- ana cannot search with orc in sight. [searching]
a monster that comes later does not take it [heroquest-1989]:
- 'Assumed: A search that finds a dead hero''s gear finds nothing else; the book does not say.'
- At 0 Body elf is out at once, with no time for a potion. [death]
- dwarf finds elf's gear (30 gold). [fallen-gear]
a monster that has played has nowhere to move [heroquest-es]:
- 'orc can do no more this turn: each monster plays once in the evil player''s turn. If a new one has begun, give `start-turn` first. [evil-player-turn]'
a monster walks over a hidden trap [heroquest-es] 43f6f142:
- m is a monster, and does not spring the pit at B1. [reading-monsters-and-traps]
a move cannot be split around an attack [heroquest-es]:
- 'knight attacks with 2 dice: 1 white shield, 1 black shield. [attack]'
a move cannot end on a friend [heroquest-es] 9d2cdba9:
- h cannot end its move on B1, where g is. [movement]
a move ends just past a hindering corner [heroclix-2008]:
- 'Step 2, to C3, is illegal: the move ended on B2, because at the corner between A1 and B2, B1 has hindering terrain, and A2 has hindering terrain. [corners]'
a move ends on entering water [heroclix-2018]:
- Some ways are closed or cut short; for one, C1 has water terrain. [water-terrain]
a move in plate says that the armor's penalty is left out [heroquest-es]:
- 'Not applied: Plate Armor'
a move is not split even with no map [heroquest-es]:
- 'Assumed: With no map, h''s way is taken to be clear and free of traps.'
- h moved 1 square and then acted; a move cannot be split. [hero-turn]
- h moves 1 square. [movement]
a move passes through friends and ends next to an enemy [heroclix-2018]:
- Some ways are closed or cut short; for one, D1 is adjacent to thug, an enemy. [moving-past-figures]
a move that starts in hindering terrain is halved [heroclix-2008]:
- 'Hindering Terrain: hero''s speed of 5 halves, rounding up, to 3. [hindering-terrain]'
- hero begins its move on hindering terrain. [hindering-terrain]
a moved friend moves no figure [heroclix-2008]:
- pal was moved by Telekinesis, and moves no figure until its next turn. [telekinesis]
a moved friend still moves an object [heroclix-2008]:
- Telekinesis moves the light object from D5 to D7. [telekinesis]
a named 2008 theme at 400 needs three [heroclix-2008]:
- 'Night Watch is no theme: it needs 3 characters and has 2. [themed-team]'
a new turn of the evil player allows another last potion [heroquest-es]:
- elf's Defense rests on the Elf card, from the 1989 European box. [boxed-numbers]
a number in a sentence or a comment is not points [heroclix-2026]:
- The list's own total of 35 is right. [build-total]
a paid trait can break the build total [heroclix-2026]:
- 'Problem: The force costs 303, which is 3 over the build total of 300. Leave out Warden''s trait Heirloom, which saves 5. [build-total]'
- Warden's trait Heirloom changes its cost by +5. [optional-traits]
a paid trait is scored with its character [heroclix-2026]:
- 'Scored: 50 for Lancer, KO''d, 45 +5 for Heirloom Blade [optional-traits]'
- 'blue scores 50 for red''s Lancer: KO''d, 45 +5 for Heirloom Blade. [optional-traits]'
a passenger cannot take a costed action that turn [heroclix-2018]:
- pal was carried this turn, so it cannot be given a costed action. [carry]
a passenger is not set down on another level [heroclix-2018]:
- pal must be set down in a free square adjacent to hero; C2 is not one. [carry]
a passenger with nowhere to land stays behind [heroclix-2018]:
- There is no room to set pal down, so it stays where it was. [carry]
a pit of darkness adds two dice for heavy armor [heroquest-es]:
- 'knight steps on a hidden trap and stops: the pit of darkness at C2. [traps]'
a pit of darkness in mail rolls one die [heroquest-es]:
- The roll for the armor is 1 black skull. [pit-of-darkness]
- 'h falls into the pit of darkness: 1 Body, with no roll. [pit-of-darkness]'
- h loses 2 Body. [pit-of-darkness]
- h springs the pit of darkness. [traps]
- h's medium armor adds 1 die. [pit-of-darkness]
a pit of darkness without armor rolls nothing [heroquest-es]:
- h's lack of armor adds no dice. [pit-of-darkness]
a pit with no map costs a defense die [heroquest-es]:
- 'h defends with 1 die: 1 black shield. A hero blocks with white shields: 0 of 1 skull blocked. [defence]'
- 'h is in a pit: 2 - 1 = 1 die. [fighting-in-a-pit]'
a plain feat is applied [heroclix-2008]:
- 'Knuckles: +1 to hero''s damage. [feats]'
a plain fight does not bring Magneto on early [marvel-heroes]:
- magneto is faced at the end of Game Round 4, and this is round 3. [house-of-m]
a plain shot inside Running Shot uses nothing up [heroclix-2026]:
- 'Assumed: a does not use Pulse Wave; to use one, name it in `using`.'
- Running Shot gives a a range attack as FREE. [granted-actions]
- a is given a FREE action for Pulse Wave, which costs no token. [free-actions]
- a is given a POWER action for Running Shot, number 1 of red's 3. [costed-actions]
- b is 2 squares away, within a range of 8. [range]
a plan cannot cost more than the player has [marvel-heroes]:
- The plan costs 5 Plot Points (2 + 3), and ana has 4. [plot-points]
a player faces Magneto once [marvel-heroes]:
- ana has already fought magneto. [house-of-m]
a potion at 0 Body heals from 0 [heroquest-2021]:
- 'Potion of Healing: the die shows 2. [last-moment-potion]'
- elf lives only if that brings Body to 1 or more. [last-moment-potion]
a potion handed over can be drunk [heroquest-es]:
- wiz hands Potion of Healing to bar, which takes no action. [handing-over]
a potion in a monster's turn leaves it that turn [heroquest-1989]:
- elf uses a healing potion, which takes no action. [potions]
a potion in one's own turn leaves one for the evil player's [heroquest-es]:
- 'Assumed: ana drinks Potion of Healing rather than die. If not, add `potion: none`.'
- 'ana defends with 1 die: 1 white skull. A hero blocks with white shields: 0 of 2 skulls blocked. [defence]'
- ana drinks Potion of Healing at the last moment. [last-moment-potion]
- ana lives only if that brings Body to 1 or more. [reading-last-potion]
- ana regains 4 Body, from -1 to 3. [healing]
- 'ana takes 2 damage with 1 Body left: 1 below 0. [body-points]'
a potion is given beside a monster [heroquest-2021]:
- A potion is given on elf's own turn; the book sets no distance. [reading-giving-potions]
a potion is no action [heroquest-es]:
- 'h attacks with 3 dice: 2 white skulls, 1 black skull. [attack]'
a potion of speed goes by its short name [heroquest-es]:
- 'Assumed: h carries Potion of Speed.'
- Potion of Speed works as in the 1989 European box. [boxed-numbers]
- h moves twice as far until it has moved. [potions]
- h uses Potion of Speed, which takes no action. [potions]
a potion that only reaches zero does not save [heroquest-es]:
- Potion of Healing restores at most 4, too little to save ana. [reading-last-potion]
a printed Mind of 0 cannot be lost [heroquest-es]:
- m has no Mind to lose, and is unharmed. [reading-mindless]
a punch takes nothing from a blunt weapon in hand [heroquest-es]:
- h fights with fists, which hit on any skull. [unarmed]
a punch with no skull misses whoever throws it [heroquest-es]:
- h fights with fists. [unarmed]
a quest treasure of another box is not for sale either, and no price is asked for [heroquest-es]:
- Borin's Armor (NA) is a quest treasure, going by the 1990 North American box. [boxed-numbers]
- Borin's Armor (NA), as a quest treasure, is only found in a quest, and is never for sale. [artifacts]
a range modifier does not shorten a Telekinesis throw in 2004 [heroclix-2004]:
- 'Telekinesis: hero''s range takes no -2. [telekinesis]'
a ranged weapon shoots a diagonal neighbour but not an adjacent one [heroquest-es]:
- C3 is diagonal to B2, so not adjacent, and a missile may go there. [reading-diagonal-adjacency]
- brute at C3 is adjacent to scout at D3, too close to shoot. Fists would do. [ranged-attack]
- brute at C3 is in clear sight of ranger at B2, who shoots. [ranged-attack]
a re-roll adds all its icons but is never rolled again [marvel-heroes]:
- No hero here has the Mystic skill, so each Boost is rolled again, once, and added. [skills]
- 'The dice show hit-boost>two-hits, hit-boost>hit-boost, blank: 5 Hit or Trouble icons. [trouble-roll]'
- 'comet has Danger 1: Trouble 5 falls to 4. [reducing-trouble]'
a release needs a free square there [heroclix-2008]:
- No square of the starting area beside hero is free for thug. [capture]
- hero is given a POWER action for Release, number 1 of red's 3. [costed-actions]
a release needs the starting area [heroclix-2008]:
- hero can release a captive only in its starting area. [capture]
a released captive is defeated [heroclix-2008]:
- 'thug is released, and at once defeated. Extra victory points: 50. [capture]'
a remake hero with no known Move rolls as in the box [heroquest-es]:
- elf's Move is not known, so it rolls as in the boxed game. [movement-dice]
a repeated hero and too many casters are both reported [heroquest-es]:
- A party of 5 is allowed, though quests are balanced for 4. [party]
- Dwarf is in the party 2 times. [party]
- 'Problem: Dwarf is in the party 2 times. The highest roll of a die keeps it; the rest choose again. [party]'
- 'Problem: The party has 3 casters (Elf, Wizard and Cleric) to 2 others. Replace 1 of them with heroes who cast no spells, or add such heroes. [party]'
- The party has 3 casters (Elf, Wizard and Cleric) to 2 others. [party]
a replacement is outside the Rule of 3 [heroclix-2018]:
- 'Given modifier: +2 to the value. [modifiers]'
- 'Replacement: the value of 12 becomes 18. [replace-then-modify]'
a replacement lets a printed range of 0 shoot [heroclix-2018]:
- 'Replacement: hero''s range of 0 becomes 3. [replace-then-modify]'
a rescue is 1 easier for each captive [heroclix-2008]:
- 'Rescue: -1 to boss''s defense. [capture]'
- hero is given a POWER action for Rescue, number 1 of red's 3. [costed-actions]
a result below 0 is 0, and only the result is floored [heroclix-2018]:
- So the value is 1 - 2 = -1, and a value below 0 counts as 0. [replace-then-modify]
a rock kills a hero with nowhere to step [heroquest-es]:
- knight springs the falling rock at B1. [traps]
a rock that kills needs no step_to [heroquest-es]:
- 'Assumed: h''s body is put on C1. For another adjacent square, give `step_to`.'
- The roll for the rock is 2 white skulls, 1 white shield. [falling-rock]
a rock with no free square kills [heroquest-es]:
- No adjacent square is free, so h is crushed with no roll. [falling-rock]
- h dies. [falling-rock]
a rock with one free square needs no choice [heroquest-es]:
- The roll for the rock is 1 white skull, 1 white shield, 1 black shield. [falling-rock]
a round does not end with a showdown open [marvel-heroes]:
- The heroes must first face the Mastermind or decline, with `showdown`. [setup-phase]
a run cannot be declared after moving [heroquest-es]:
- elf has begun to move, and a run must be declared before that. [running]
a run's extra squares serve for a jump [heroquest-es]:
- It has already moved 3 squares this turn. [hero-turn]
- Running is its action, and adds 5 squares, for 6. [running]
a scenario with no Special Headline is no place to move to [marvel-heroes]:
- This scenario has no Special Headline. [special-headline]
a scroll belongs to no group [heroquest-es]:
- 'Assumed: elf carries a scroll of Rock Skin.'
- elf casts Rock Skin from a scroll. [scrolls]
- elf defends with 2 dice more until it is wounded. [scrolls]
a scroll does not need the spell, and is used up [heroquest-es]:
- The scroll is used up; it takes the action, but none of the caster's own spells. [reading-scrolls]
- wiz casts Heal Body from a scroll. [scrolls]
- wiz does not carry a scroll of Heal Body. [scrolls]
a scroll repeats a spell already cast [heroquest-es]:
- 'Assumed: ana carries a scroll of Heal Body.'
a search for doors leaves a trap hidden [heroquest-es]:
- 'ana steps on a hidden trap and stops: the pit at B1. [traps]'
a search may be named in a player's words [heroquest-es]:
- Mark B1. The heroes learn where a trap is, but not its kind. [search-traps]
a second European search is disputed [heroquest-1989]:
- Of the treasure deck's 25 cards left, 8 are hazards or monsters. [treasure-deck]
- The book lets the room A1-D4 be searched again, though another source allows one search of each place. [reading-searching-again]
a second Headline follows the first [marvel-heroes]:
- 'Assumed: At hand in action 3, but not under `use`: ace''s Haymaker.'
- 'Assumed: The turns of bo came between. To check the order of play, give `first_player`.'
- 'Assumed: bo draws the Villain card on offer.'
- 'The dice show hit, hit, hit, hit: 4 Hit or Trouble icons. [trouble-roll]'
- ace uses the yellow power, 1/2/4. [combat-powers]
- 'thug rolls Defense: blank, blank. 0 Hits. [attack]'
a second Headline waits for the outcome of the first [marvel-heroes]:
- The Headline has to be finished first, with `outcome`. [headline-outcome]
a second Title on the Sideline [heroclix-2026]:
- 'Only one Title character is allowed, Sideline included, and there are 2: Ann and Bob. [title-characters]'
- 'Problem: Only one Title character is allowed, Sideline included, and there are 2: Ann and Bob. Keep one Title character. [title-characters]'
a second Unique Cyclops is refused though the points allow it [heroclix-2004]:
- Cyclops (uni123) is Unique, and is listed 2 times. [unique]
- 'Problem: Cyclops (uni123) is Unique, and is listed 2 times. Keep one Cyclops. [unique]'
a second attack tied to a dead victim is wasted [heroquest-es]:
- The further attack had to go to one, and is wasted. [double-attack]
- knight has had its one action this turn (attack). If a new turn has begun, give `start-turn` first. [actions]
- 'one defends with 0 dice: nothing. A monster blocks with black shields: 0 of 1 skull blocked. [defence]'
a second costed action in one turn is illegal, and the first one stands [heroclix-2018]:
- brawler has already been given a costed action this turn. [costed-actions]
a second hero may search the same room [heroquest-es]:
- The quest's notes put 100 gold coins here, so no card is drawn. [search-treasure]
a second monster kills the hero whom a potion saved [heroquest-es]:
- ana has already had a potion this turn, and may not take another. [last-moment-potion]
a second token from Incapacitate pushes the target [heroclix-2018]:
- Toughness cannot reduce pushing damage. [pushing]
a shield cancels the white skull first and the black skull stuns [heroquest-es]:
- 'fimir defends with 3 dice: 2 white skulls, 1 black shield. A monster blocks with black shields: 1 of 2 skulls blocked. [defence]'
a shield left over cancels the stun [heroquest-es]:
- 'fimir defends with 3 dice: 1 white skull, 2 black shields. A monster blocks with black shields: 2 of 2 skulls blocked. [defence]'
a short run still uses the action [heroquest-es]:
- ana has had its one action this turn (run). If a new turn has begun, give `start-turn` first. [actions]
a short sword does not reach a diagonal [heroquest-es]:
- orc at B2 is diagonal to elf at A1, who has no diagonal attack. [diagonal-attack]
a short sword reaches the four sides only [heroquest-es]:
- 'No attack on corner: corner at A1 is diagonal to elf at B2, who has no diagonal attack. [diagonal-attack]'
- east at C2 is adjacent to elf at B2. [attack]
- north at B1 is adjacent to elf at B2. [attack]
a shot does not go through two pieces [heroclix-2018]:
- The line of fire from A1 to E1 (4 squares) is blocked by the wall at D1/E1. [walls]
- The line of fire to thug is blocked by the wall at D1/E1. [walls]
a shot from off the line knocks back along the nearest diagonal [heroclix-2018]:
- A1 and E2 are not in line, so the path is the nearest perfect diagonal. [knock-back]
a shot from the rim passes over grounded figures and hindering terrain [heroclix-2008]:
- 'The line passes guard at D2: only a giant or colossal figure stands in such a line. [elevation-line-of-fire]'
- 'The line passes hindering terrain at E2: between levels only the target''s own square counts. [elevation-line-of-fire]'
- The viewer's own square on the rim does not block a line downwards. [reading-rim]
a shot goes through one blocking square and destroys it [heroclix-2018]:
- 'The line passes blocking terrain at C1: Improved Targeting: Destroy Blocking lets a range attack pass one such piece, and destroys it. [it-destroy-blocking]'
a shot through a corner takes the side that leaves it clear [heroclix-2018]:
- 'The line passes the corner between A1 and B2, with the wall at A1/B1 on one side and the wall at A1/A2 on the other: Improved Targeting: Destroy Blocking lets a range attack pass one such piece, and destroys it. [it-destroy-blocking]'
a side cannot be attacked before its first turn in 2008 [heroclix-2008]:
- 'Assumed: thug has not left its starting area.'
a skipped Outwit leaves the initiative where it was [marvel-heroes]:
- 'Assumed: There is a Villain card in hand to pay for foe''s Skip Outwit.'
- foe's Skip Outwit is inferred, not read from the card. [inferred-card]
- foe's Skip Outwit is used, for a Villain card. [discarding]
- foe's Skip Outwit skips Outwit, and foe keeps the initiative. [combat-abilities]
a skull is harmless on slippery stairs [heroquest-es]:
- knight rolls 1 white skull; only a white shield is a slip. [slippery-stairs]
a sleeper does not defend, and wakes [heroquest-es]:
- 'Assumed: wiz holds Sleep.'
- 'Assumed: wiz plays again, so a new round has begun, and no monster moved or attacked.'
- 'Sleep ends for orc: it was attacked. [casting]'
- Sleep works as in the 1989 European box. [boxed-numbers]
- orc cannot defend under Sleep. [casting]
- 'orc defends with 2 dice: 1 white skull, 1 black shield. A monster blocks with black shields: 1 of 1 skull blocked. [defence]'
- 'orc rolls 2 dice against Sleep: 1 white skull, 1 white shield. [casting]'
- orc sleeps, and cannot move, act or defend until it rolls a 6 at the start of its turn or it is attacked. [casting]
- wiz casts Sleep. [casting]
a sleeper wakes on a 6 [heroquest-es]:
- 'Sleep ends for orc: it rolled a 6. [casting]'
- orc needs a 6 against Sleep, and rolls 6. [casting]
a sleeper without a 6 cannot attack [heroquest-es]:
- orc can do nothing under Sleep. [casting]
a sleeping Orc rolls no defense [heroquest-2021]:
- 'elf attacks with 2 dice: 1 skull, 1 white shield. [attack]'
- orc sleeps, and cannot move, act or defend until it rolls a 6 on one die per Mind point. [casting]
a smaller attacker causes no knock back [heroclix-2018]:
- 'thug is not knocked back: it is larger than brute. [size]'
a soarer breaks no wall [heroclix-2004]:
- hero is soaring, so it can affect only soaring figures, and no terrain. [soaring]
a soarer comes down and lifts an object [heroclix-2004]:
- Changing to hovering costs 1 square of movement. [soaring]
a soarer lifts no object [heroclix-2004]:
- hero is soaring, and cannot reach what lies on the ground. [soaring]
a soarer moves no object [heroclix-2004]:
- hero is soaring, so it can affect only soaring figures, and no object. [soaring]
a soarer rerolls nothing on the ground [heroclix-2004]:
- 'friend cannot reroll: friend is soaring, and can affect only soaring figures. [soaring]'
a soarer stops short of a boulder by our reading [heroclix-2004]:
- 'Step 2, to A3, cannot end the move: A3 is blocking terrain. [reading-soaring-over-blocking]'
a soarer takes no passenger [heroclix-2004]:
- A flier picks a passenger up and sets it down only while hovering. [carry]
a soaring enemy is shot at half range [heroclix-2004]:
- 'No close attack on boss: boss is not adjacent to hero: only boss is soaring. [close-attack]'
- 'No close attack on crow: crow is not adjacent to hero: only crow is soaring. [close-attack]'
- 'No ranged attack on boss: boss is 5 squares from hero, beyond a range of 4. [range]'
- 'Soaring: hero''s range of 8 halves to 4. [soaring]'
- crow is 4 squares away, within a range of 4. [range]
a soaring figure attacks only soaring figures, at full range [heroclix-2004]:
- 'No attack on gull: hawk is soaring, and can affect only soaring figures. [soaring]'
- 'No attack on thug: hawk is soaring, and can affect only soaring figures. [soaring]'
- 'No close attack on crow: crow is not adjacent to hawk: they are 6 squares apart. [close-attack]'
a spear that hits ends the move [heroquest-1989]:
- 'elf steps on a hidden trap and stops: the spear trap at C1. [traps]'
a spell cannot strike a monster that is not on the board [heroquest-es]:
- 'orc is not on the board yet, since no hero has seen it. If it is, give it `unseen: false`. [revealing]'
a spell is cast once a quest [heroquest-es]:
- h has already cast Rock Skin in this quest. [casting]
a spell outside the groups held is refused [heroquest-es]:
- Sleep is not among wiz's spells. [spell-groups]
a spell passes a figure inside one room [heroquest-es]:
- 'Assumed: ana holds Ball of Flame.'
- Ball of Flame deals 2 damage to orc. [casting]
- Ball of Flame works as in the 1989 European box. [boxed-numbers]
- ana casts Ball of Flame. [casting]
- 'ana sees orc: they are in one room. [casting]'
- 'orc rolls 2 dice against Ball of Flame: 2 white shields. [casting]'
a split that does not add up is illegal [heroclix-2018]:
- The split adds up to 2, but exactly the damage value of 3 must be assigned. [dividing-damage]
a sprung trap leaves the treasure search unused [heroquest-es]:
- 'Assumed: The card that h draws is not given, so it is taken to change nothing.'
a step off the starting edge ends immunity [heroclix-2026]:
- 'Assumed: a is off red''s starting edge, going by where the figures stand; the map''s `start` or `began_at` can correct it.'
- a is given a MOVE action, number 1 of red's 3. [costed-actions]
- b is given a RANGE action, number 1 of blue's 3. [costed-actions]
a stun alone needs no Body [heroquest-es]:
- 'ana attacks with 2 dice: 1 black skull, 1 white shield. [attack]'
a stun holds all through the evil player's next turn [heroquest-es]:
- 'h attacks with 1 die: 1 black skull. [attack]'
a stun is over once the evil player has played [heroquest-es]:
- The evil player has played, so m has lost its turn and recovers. [stun]
a stunned figure's moves are its own square [heroquest-es]:
- Steps are never diagonal; walls, shut doors and rock bar the way. [movement]
- 'h can do no more this turn: it is stunned and loses this turn. [stun]'
- 'h''s turn is over: it is stunned and loses this turn. [stun]'
a stunned monster loses its next turn and no more [heroquest-es]:
- 'orc defends with 0 dice: nothing. A monster blocks with black shields: 0 of 2 skulls blocked. [defence]'
a stunned monster still bars a search [heroquest-es]:
- ana cannot search the room A1-D4 while orc is in it. [search-treasure]
a supported hero adds the re-roll and an ordinary villain does not [marvel-heroes]:
- 'comet rolls Attack: hit-boost>hit. 2 Hits. [attack]'
- 'rumble rolls Defense: hit-boost, hit. 2 Hits. [attack]'
a supporter in another Area lends no skill [marvel-heroes]:
- 'The dice show hit, hit-boost>two-hits, blank, blank, blank: 4 Hit or Trouble icons. [trouble-roll]'
a supporter's skill stops the re-roll [marvel-heroes]:
- 'The dice show hit, hit-boost, blank, blank, blank: 2 Hit or Trouble icons. [trouble-roll]'
- seer has the Fight skill, so no Boost is rolled again. [skills]
a supporter's unknown ability is listed with a combat [marvel-heroes]:
- 'Not applied: Support ability'
a sure jump needs no roll [heroquest-es]:
- 'Assumed: bar carries Potion of Dexterity.'
- Potion of Dexterity works as in the 2021 reissue. [boxed-numbers]
- With Potion of Dexterity, the jump needs no roll. [potions]
- bar clears its next pit without a roll. [potions]
- bar uses Potion of Dexterity, which takes no action. [potions]
a swimmer in water is targeted from four squares and not five [heroclix-2026]:
- 'No attack on figure-F1: Swim: figure-F1 is in water, so only enemies within 4 squares may target it. [swim]'
- 'No close attack on figure-A5: figure-A5 is not adjacent to figure-A1: they are 4 squares apart. [close-attack]'
- figure-A5 is 4 squares away, within a range of 8. [range]
a tarot deck has at most two of a suit [heroclix-2026]:
- 'Every character has the keyword Tarot: +3 on the roll for first player and 0 rerolls. [themed-team]'
- 'Problem: The deck has 3 cards of Cups, and needs from 1 to 2. Take out 1. [tarot]'
- The deck has 3 cards of Cups, and needs from 1 to 2. [tarot]
a tarot deck needs every suit [heroclix-2026]:
- 'Problem: The deck has 0 cards of Cups, and needs from 1 to 2. Add a card of Cups. [tarot]'
a tarot deck of twelve [heroclix-2026]:
- The deck of 12 has each suit and the Major Arcana within limits. [tarot]
a team faces its own nemesis [marvel-heroes]:
- Kingpin is not the nemesis of the team X-Men. [teams]
- 'Problem: Kingpin is not the nemesis of the team X-Men. Use magneto, or name a `scenario` that reassigns the nemeses. [teams]'
a team is found by its Spanish names [marvel-heroes]:
- Cyclops, Jean Grey, Storm and Wolverine are the team X-Men. [teams]
- Magneto opposes them. [teams]
a team that was legal only before errata [heroclix-2004]:
- A build total of 100 gives 1 action a turn. [action-total]
- 'Captain America (uni092) has errata: Listed at 46 points; corrected to 47. [point-values]'
- 'Problem: The force costs 47 + 19 + 35 = 101, which is 1 over the build total of 100. Drop Wasp (uni003), which saves 19. [build-total]'
a themed reroll (2018) [heroclix-2018]:
- That was a themed-team reroll; red has 1 reroll left. [themed-team]
a themed reroll is barred when Probability Control cannot be used [heroclix-2018]:
- 'pal cannot reroll: it cannot use Probability Control. [probability-control]'
a themed reroll is not for the roller [heroclix-2018]:
- 'hero cannot reroll: a themed reroll is never for the figure''s own roll. [themed-team]'
a third Master Plan ends Acts of Vengeance at once [marvel-heroes]:
- The Conclusion is completed, and its ability works from now on. [showdown-outcome]
- 'The game is over: magneto has 3 Master Plans, which wins at once. [winning]'
a third action at 200 points is refused [heroclix-2004]:
- red has used its total of 2 actions this turn. [action-total]
a thrown spear is found again [heroquest-es]:
- hero equips Spear. [changing-equipment]
- hero recovers Spear. [recovering-weapons]
- hero rolls 1 white skull; only a black shield loses the weapon. [recovering-weapons]
a thrown weapon is not thrown twice [heroquest-es]:
- m at E1 is not adjacent to h at A1, who is not shooting or throwing. [attack]
a tie goes to more Power-Ups [marvel-heroes]:
- 'A tie goes to most Power-Ups: a 1 and b 2. [winning]'
- 'Not applied: Born Again'
- The scenario's 15 Victory Points have been reached. [scenarios]
a tied 2004 Showdown goes to the cheaper force [heroclix-2004]:
- After 10 turns each the game ends, and the most victory points win. [showdown]
- 'Assumed: Nobody had half the build total after 5 turns.'
- In a Showdown, only defeated opposing characters score, each at its point value. [showdown]
- 'Victory points: red 40 and blue 40. [showdown]'
a tied Outwit roll hurts nobody [marvel-heroes]:
- 'comet rolls Outwit: hit, hit. 2 Hits. [outwit]'
a tied attack scores a KO and can end the fight at once [marvel-heroes]:
- avalanche uses the orange power, 1/2/5. [combat-powers]
a tool kit fails on a skull [heroquest-2021]:
- 'It makes the tool kit roll: any shield works, on one die. A failure springs the trap. [disarming]'
- 'elf rolls 1 skull: the trap goes off. [disarming]'
a total of 17 misses 18 and hits 15 [heroclix-2004]:
- thug is the only target hit, so it is dealt all 3 damage. [dividing-damage]
a total that adds the Sideline in is not a fault [heroclix-2018]:
- 'Assumed: The list''s own total of 150 includes 50 for the Sideline, which is free.'
a total that is right neither way [heroclix-2018]:
- 'Problem: The list states a total of 140, but its elements add up to 100. Write 100, or correct the line that is wrong. [build-total]'
- The list states a total of 140, but its elements add up to 100. [build-total]
a trait cannot be cancelled [heroclix-2008]:
- hero has Super Senses from a trait, which cannot be cancelled. [cancelling-powers]
a trait may lower the cost [heroclix-2026]:
- Ann's trait Weak changes its cost by -5. [optional-traits]
a trait that lowers the cost lowers the score [heroclix-2026]:
- 'Scored: 50 for Ann, KO''d, 60 -10 for Frail [optional-traits]'
- 'blue scores 50 for red''s Ann: KO''d, 60 -10 for Frail. [optional-traits]'
a trap search reaches through an open door [heroquest-es]:
- Nobody may search the room A1-D3 for treasure until A1 is disarmed. [search-treasure]
- knight is next to the open door D2/E2, and searches through it too. [search-traps]
- knight searches the corridor E1-G3 and the room A1-D3 for traps. [search-traps]
a trap search with no map is allowed and is the action [heroquest-es]:
- 'Assumed: With no map, no monster is in h''s sight, room or stretch of corridor.'
- h searches, and the evil player marks whatever the quest has there. [search-traps]
a typed Unique twice with no id [heroclix-2004]:
- Ann is Unique, and is listed 2 times. [unique]
- 'Problem: Ann is Unique, and is listed 2 times. Keep one Ann. [unique]'
a typed figure may be under a potion or a spell [heroquest-es]:
- Orc's Body rests on the Orc card, from the HeroQuest.es rulebook (inferred). [reading-card-numbers]
a typed potion that is only carried is said to do nothing [heroquest-es]:
- 'Assumed: attacker only carries Heroic Brew. If it has been drunk, type "under heroic-brew".'
- Orc's Defense rests on the Orc card, from the 1989 European box. [boxed-numbers]
a value that is not a combat value still stops at 0 [heroclix-2018]:
- This is no combat value, so the Rule of 3 does not limit the sum of -6. [other-values]
a vehicle is not carried [heroclix-2018]:
- 'Not applied: Vehicle'
- 'Vehicle: pal cannot be carried. [vehicle]'
a villain needs its requirement but pays only its cost [marvel-heroes]:
- No hero here has the Fight skill, so each Boost is rolled again, once, and added. [skills]
- 'The dice show hit, hit, trouble, hit-boost>trouble, blank: 5 Hit or Trouble icons. [trouble-roll]'
a waiting Sideline does not keep its player in the game [heroclix-2026]:
- 'Assumed: The build total is 300.'
a wall is destroyed at range with a figure behind it [heroclix-2018]:
- hero is given a RANGE action for Destroy, number 1 of red's 3. [costed-actions]
a wall stands up to damage 2 [heroclix-2004]:
- 'Step 1, to C2, is illegal: there is a wall at B2/C2. [walls]'
- brute's damage of 2 is short of the 3 that destroying takes. [destroying-terrain]
a wandering monster with no square beside the hero does not attack [heroquest-es]:
- 'No square next to knight is free: orc goes to C1 and waits. [wandering-monster]'
a watched body keeps its gear [heroquest-es]:
- A hero has had bar in sight all along, so no roll is needed. [fallen-gear]
- 'Assumed: Picking up a fallen hero''s gear takes no action; the book lists none.'
- wiz recovers Potion of Strength. [fallen-gear]
a weapon is changed beside a monster, and that is the action [heroquest-es]:
- ana puts away Crossbow and equips Shortsword. [changing-equipment]
a white shield on mapped stairs costs 1 Body [heroquest-es]:
- 'Assumed: The stairs at B1 have no `slide`, so h stays there and takes nobody along.'
- h loses 1 Body. [slippery-stairs]
a wild card cannot copy Mystics [heroclix-2018]:
- No friend of hero's has the Mystics team ability in a form that can be copied. [wild-card]
a wild card loses the copy with its friend [heroclix-2008]:
- Wild Card ends (thug can use Mystics team ability), as no friend has the original. [wild-card]
- 'Wild Card: thug can use Mystics team ability from now on. [wild-card]'
a wild card switches in the enemy's turn [heroclix-2004]:
- 'Mystics: for damaging thug, hero is dealt 1 unavoidable damage. [team-mystics]'
a wing cannot be cancelled in 2004 [heroclix-2004]:
- hero cannot cancel Flight. [cancelling-powers]
a wiped-out 2004 side loses on points [heroclix-2004]:
- blue has no character left. [winning]
a won showdown gives no Power-Up of another team [marvel-heroes]:
- Fantasti-Car is a Power-Up of fantastic-four, not of ana's team. [power-ups]
a won showdown gives no fourth Power-Up [marvel-heroes]:
- 'Not applied: one'
- 'Not applied: three'
- 'Not applied: two'
- ana already has all 3 of the team's Power-Ups. [power-ups]
a won showdown puts a Power-Up into play [marvel-heroes]:
- ana takes fantasti-car. [power-ups]
a wounded hero sits the round out [marvel-heroes]:
- a is wounded, and must spend this Game Round in Recovery. [healing]
allies add their points [heroclix-2008]:
- 'green scores 50 for red''s Lancer: KO''d. [victory-points]'
- 'red and blue add their points: north has 60. [multiplayer-games]'
- 'red scores 30 for green''s Seer: KO''d. [victory-points]'
an Agent cannot lead [marvel-heroes]:
- spy is an Agent, and can only back a Lead Villain. [agents]
an Agent that takes Attack to 0 skips the attack [marvel-heroes]:
- comet has Attack 0, so the first attack is skipped. [attack]
- spy's Harass gives comet Attack -1. [agents]
an Area has two Support spaces [marvel-heroes]:
- Both Support spaces of that Area are taken, by s and t. [support]
an Earthbound figure cannot throw by Telekinesis beside an enemy [heroclix-2018]:
- hero is adjacent to an enemy (guard), so it cannot make a range attack. [range-attack]
an Event cannot be played from an empty hand [marvel-heroes]:
- Playing the Event S.H.I.E.L.D. Intervention is the whole action. [events]
- S.H.I.E.L.D. Intervention costs a Resource card, and ana has none. [events]
an Event costs its card and one action [marvel-heroes]:
- Playing the Event Heroes, Assemble! is the whole action. [events]
- hulk and thor are now both Ready in one District. [events]
an ability cannot be paid for from an empty hand [marvel-heroes]:
- comet's Trick costs a Resource card, and ana has none. [discarding]
an ability for attacks is refused on a defense roll [marvel-heroes]:
- 'pal''s Trick cannot be used in the second attack: it has no bearing on comet''s Defense roll. [combat-abilities]'
an ability for the next sequence works in that one alone [marvel-heroes]:
- 'comet rolls Attack: hit, blank. 1 Hit. [attack]'
- comet's Trick makes it 2 dice for comet. [combat-abilities]
an ability for this sequence comes before the powers [marvel-heroes]:
- comet's Trick must be used before the powers are chosen. [combat-abilities]
an ability works once on a roll [marvel-heroes]:
- comet's Trick can be used only once on a roll. [combat-abilities]
an action at no cost leaves the FREE use [heroclix-2018]:
- Running Shot gives a a range attack at no further cost. [granted-actions]
an action given as FREE costs no token [heroclix-2018]:
- hero is given a FREE action for Smoke Cloud, which costs no token. [free-actions]
an action given as another type is that type for Blades [heroclix-2018]:
- Blades/Claws/Fangs works only in a CLOSE action, and this is a FREE action. [blades-claws-fangs]
an adjacent enemy on foot stops the shot at a hovering one [heroclix-2004]:
- 'No ranged attack on hawk: archer is adjacent to an enemy (hawk and thug), so it cannot make a range attack. [range-attack]'
- 'No ranged attack on thug: archer is adjacent to an enemy (hawk and thug), so it cannot make a range attack. [range-attack]'
- archer may make a close attack on hawk, which is adjacent. [close-attack]
an agile monster moves over furniture [heroquest-2021]:
- Its card takes ape through the furniture at B1. [card-abilities]
an ally may be discarded for a fourth [marvel-heroes]:
- p is discarded to make room. [allies]
an ally takes no share of an unearned KO [heroclix-2008]:
- 'Victory points: a 0, b 0, c 25 and d 25. [victory-points]'
- 'c and d add their points: south has 50. [multiplayer-games]'
- 'd scores 25 for a''s Ann: KO''d, 50 shared among 2. [multiplayer-games]'
- south has the most victory points. [winning]
an archenemy earns no more after 2004 [heroclix-2008]:
- 'Scored: 30 for Seer, KO''d; an archenemy earns no more in this edition [victory-points]'
- 'red scores 30 for blue''s Seer: KO''d; an archenemy earns no more in this edition. [victory-points]'
an archenemy is not doubled in a Showdown [heroclix-2004]:
- After 5 turns each, nobody has at least half the build total of 200. [showdown]
- No archenemy, captive or feat of blue's adds anything. [reading-showdown]
an archer in a pit is refused without any number [heroquest-es]:
- 'Assumed: orc is in clear sight of, and not adjacent to, ana.'
- ana is in a pit, and cannot shoot or throw from it. [fighting-in-a-pit]
an archer may punch [heroquest-es]:
- 'Assumed: h is given as `unarmed`, so it uses its weapon only where fists cannot reach.'
- Fists roll 1 die, so h's Attack of 3 is not used. [unarmed]
- 'm defends with 2 dice: 2 white shields. A monster blocks with black shields: 0 of 1 skull blocked. [defence]'
an archer with fists still shoots from afar [heroquest-es]:
- 'h attacks with 3 dice: 1 white skull, 1 black skull, 1 white shield. [attack]'
an arrow fires once [heroquest-es]:
- 'Assumed: The trap under h at B1 is not set off by g passing.'
- h lets g pass through B1. [passing-figures]
- h loses 1 Body. [arrow-trap]
- 'h steps on a hidden trap and stops: the arrow trap at B1. [traps]'
an arrow that misses still ends the turn [heroquest-es] 1f2bd050:
- The roll for the arrow is 1 white shield. [arrow-trap]
- 'h can do no more this turn: it met the arrow trap. [traps]'
an arrow wounds on a black skull and slippery stairs on a white shield [heroquest-es]:
- knight springs the arrow trap. [traps]
- ranger springs the slippery stairs. [traps]
an artifact may be bought where a quest offers it [heroquest-es]:
- Artifacts and potions are for sale only where a quest offers them. [buying]
- 'Assumed: The quest offers Elixir of Life for sale.'
- Paying 300 out of 900 leaves 600 gold. [buying]
- The price is 300, as given. [buying]
an attack using Charge is a Charge with no step taken [heroclix-2018]:
- attacker may move up to 4 squares. [movement]
an attacker turned away by Shape Change cannot Outwit the same figure [heroclix-2018]:
- 'Shape Change: hero cannot target thug again this turn. [shape-change]'
an axe kills a monster in its reach [heroquest-es]:
- The roll for the axe is 1 white skull, 1 white shield. [axe-trap]
- The same damage reaches orc. [axe-trap]
- 'ana loses 1 Body: 4 - 1 = 3. [axe-trap]'
- 'ana steps on a hidden trap and stops: the axe trap at B2. [traps]'
an effect loses the game [heroclix-2026]:
- An effect makes red lose the game. [winning]
an enemy behind a wall is not adjacent and does not stop a shot at another [heroclix-2018]:
- 'No close attack on lookout: lookout is not adjacent to archer: they are 4 squares apart. [close-attack]'
- 'No close attack on thug: thug is not adjacent to archer: there is a wall at B2/C2. [close-attack]'
- 'No ranged attack on thug: The line of fire to thug is blocked by the wall at B2/C2. [walls]'
- lookout is 4 squares away, within a range of 6. [range]
an enemy in Smoke Cloud has -1 attack, even in close combat [heroclix-2018]:
- 'Smoke Cloud: -1 to thug''s attack. [smoke-cloud]'
- 'Smoke Cloud: 2 hindering markers on C2 and C3, until red''s next turn begins. [smoke-cloud]'
an enemy rerolls a high Blades die [heroclix-2004]:
- 'Blades/Claws/Fangs: the die shows 1, which is worth less than the average. [blades-claws-fangs]'
- 'Blades/Claws/Fangs: the die shows 4, which is worth no less than the average. [blades-claws-fangs]'
an object dropped with the loss of Super Strength gives cover [heroclix-2004]:
- brute drops its light object on D1. [picking-up-objects]
an object ends a move that enters its square [heroclix-2004]:
- Some ways are closed or cut short; for one, C1 has an object. [objects]
an object is lifted, and swung next turn [heroclix-2008]:
- 'Object: +1 to hero''s damage. [object-attacks]'
- The light object is used up, hit or miss. [object-attacks]
- hero picks up the light object on B2. [picking-up-objects]
an object is not picked up through a wall [heroclix-2018]:
- hero never comes on or next to B1 while it can still move. [picking-up-objects]
an object stays out of an attack for 0 damage in 2008 [heroclix-2008]:
- hero keeps its heavy object out of an attack that deals 0 or no damage. [object-attacks]
an object underfoot is destroyed with range 0 [heroclix-2004]:
- A close attack reaches an object in the attacker's own square. [reading-destroying-underfoot]
an occupied landing deals 1 in 2008 [heroclix-2008]:
- 'thug stays on C2: guard stands on D2, below the rim. [knock-back]'
an opened door parts the two searches [heroquest-es]:
- h has had its one action this turn (search). If a new turn has begun, give `start-turn` first. [actions]
an unassigned feat scores on a wipe-out [heroclix-2008]:
- 'Scored: 12 for Pact, a feat that goes with the last of the force [feats]'
- 'blue scores 12 for red''s Pact: a feat that goes with the last of the force. [feats]'
an unearned KO is split among opponents [heroclix-2008]:
- 'Assumed: The book does not round a share of points, so fractions are kept.'
- 'Scored: 22.5 for Lancer, KO''d, 45 shared among 2 [multiplayer-games]'
- 'Victory points: red 0, blue 32.5 and green 22.5. [victory-points]'
- 'blue scores 10 for green''s Seer: KO''d. [victory-points]'
- 'blue scores 22.5 for red''s Lancer: KO''d, 45 shared among 2. [multiplayer-games]'
- 'green scores 22.5 for red''s Lancer: KO''d, 45 shared among 2. [multiplayer-games]'
an unearned KO is split among the undefeated in 2026 [heroclix-2026]:
- 'red scores 15 for Lancer: KO''d, 45 shared among 3. [multiplayer-games]'
an unmoved figure that has had its turn can be outwitted [heroclix-2008]:
- 'Outwit: hero cannot use Toughness until blue''s next turn. [outwit]'
an unseen monster allows the double search [heroquest-es]:
- 'Assumed: Not yet in play, being unseen or in an unopened room: m.'
- h searches the corridor A1-A3 for secret doors. [search-secret-doors]
- h searches the corridor A1-A3 for traps. [search-traps]
an unwatched body is looted without a white shield [heroquest-es]:
- 'Assumed: No monster is in wiz''s sight.'
- 'Assumed: wiz stands where bar fell.'
- 'Looted by monsters: Potion of Strength. [fallen-gear]'
- bar lay unwatched, so wiz needs a white shield, and rolls 1 black shield. [fallen-gear]
- wiz does not carry Potion of Strength. [potions]
and not by another spell [heroquest-2021]:
- A potion or its own spell may yet undo elf's death. [last-moment-potion]
- At 0 Body, elf may cast only a healing spell, and only on itself. [last-moment-potion]
- Body stops at 0. [last-moment-potion]
- Outside elf's turn, what counts is whether it acted in its last one. [reading-last-spell]
- What Rock Skin does is inferred. [inferred-card-facts]
- elf defends with 1 die more until it is wounded. [casting]
- 'elf defends with 2 dice: 2 skulls. A hero blocks with white shields: 0 of 3 skulls blocked. [defence]'
- elf is at 0 Body and has not acted, so it may heal itself with a spell. [last-moment-potion]
another team's supporter gives no Boost [marvel-heroes]:
- 'Assumed: storm is of another team, and does not help. If it should, give both one `player`.'
- 'ace rolls Attack: hit-boost. 1 Hit. [attack]'
- 'thug rolls Defense: hit, hit. 2 Hits. [attack]'
another team's supporter uses no ability [marvel-heroes]:
- 'sue''s Invisible Force Fields cannot be used: sue is not in ace''s team. [support-abilities]'
anyone may shoot an adjacent hovering enemy in 2004 [heroclix-2004]:
- Every enemy next to archer is hovering, so it may shoot one of them. [hovering]
archenemies may not share a force [heroclix-2004]:
- 'Problem: Warden and Lancer both have green bases, so they are archenemies. Drop Warden. [archenemies]'
- Warden and Lancer both have green bases, so they are archenemies. [archenemies]
as many casters as others is legal [heroquest-es]:
- 'Casters do not outnumber the others: 1 to 1. [party]'
at Mind 0 a hero goes into shock and a monster dies [heroquest-es]:
- With no Mind left, knight is in shock. [shock]
- brute dies. [mind-points]
- knight loses 2 Mind, from 2 to 0. [mind-points]
at Trouble 0 even a free villain stays out [marvel-heroes]:
- With the Trouble Level at 0, no villain may be played. [playing-villains]
base colour ignores case [heroclix-2004]:
- Ann and Bob both have Red bases, so they are archenemies. [archenemies]
- 'Problem: Ann and Bob both have Red bases, so they are archenemies. Drop Ann. [archenemies]'
being knocked against a higher level deals 1, stairs or not [heroclix-2018]:
- 'thug goes 1 square to D4: E4 is on a higher level. [knock-back]'
being knocked into blocking terrain deals 1 [heroclix-2018]:
- 'thug goes 1 square to D4: E4 is blocking terrain. [knock-back]'
between levels a giant blocks, and so does blocking terrain on the ground [heroclix-2018]:
- 'Some lines meet blocking terrain at A3, touched at the corner between A2 and B3: the other side is open. [corners]'
- Some lines meet blocking terrain at A3. [blocking-terrain]
- Some lines meet titan at C1. [elevation-line-of-fire]
between levels a standard figure does not block, and only the target's square hinders [heroclix-2018]:
- 'Some lines meet hindering terrain at D1: between levels only the target''s own square counts. [elevation-line-of-fire]'
bolts do not allow a second target in a close attack [heroclix-2018]:
- A close attack has one target; bolts count only in range attacks. [multiple-targets]
but not if it has acted [heroquest-2021]:
- elf has had its action, so it cannot cast a spell to save itself. [last-moment-potion]
but not sideways [heroquest-2021]:
- elf must leave the block for D2 or B2, not C1. [falling-rock]
captives [heroclix-2008]:
- red's Seer is still a captive, and scores nothing. [capture]
carrying after Carry is countered [heroclix-2008]:
- 'Outwit: hero cannot use Carry until blue''s next turn. [outwit]'
- hero has no ability that lets it carry pal. [carry]
carrying after Flight is countered [heroclix-2008]:
- 'Carry: -2 to hero''s speed. [carry]'
- 'Outwit: hero cannot use Flight until blue''s next turn. [outwit]'
- So hero's speed is 6 - 2 = 4. [replace-then-modify]
chain mail, helmet and shield make 5 dice [heroquest-1989]:
- 'dwarf defends with 5 dice: 2 skulls, 2 white shields, 1 black shield. A hero blocks with white shields: 2 of 3 skulls blocked. [defence]'
changing weapon is the action [heroquest-es]:
- 'Assumed: bar carries Shortsword.'
- 'Assumed: bar is a hero who may use Shortsword.'
- bar equips Shortsword. [changing-equipment]
- bar has had its one action this turn (equip). If a new turn has begun, give `start-turn` first. [actions]
changing weapons is no action in a box [heroquest-1989]:
- elf equips Broadsword. [changing-equipment]
changing weapons is no action in a box [heroquest-2021]:
- elf puts away Shortsword and equips Broadsword. [changing-equipment]
declining the showdown completes the plan and keeps the points [marvel-heroes]:
- The heroes do not face boss. [showdown-outcome]
destroyed blocking terrain leaves debris that hinders a shot [heroclix-2018]:
- The blocking terrain at D4 is destroyed, leaving debris (hindering) on D4. [destroying-terrain]
- The line of fire from A3 to E4 (4 squares) is hindered by a debris marker at D4. [hindering-terrain]
- brute is given a CLOSE action for Destroy, number 1 of red's 3. [costed-actions]
doubles that damage only a friend knock nobody back [heroclix-2018]:
- No enemy took damage, so nobody is knocked back. [knock-back]
doubles throw the target into a wall [heroclix-2004]:
- 'thug goes 1 square to D2: there is a wall at D2/E2. [knock-back]'
dying wipes a hero's marks but not the level [heroquest-es]:
- Dying wipes the marks, and leaves level 5. [campaigns]
- The hero has 4 quests marked, of the 10 for a level. [campaigns]
each five Victory Points give a Plot Point, and unspent ones are kept [marvel-heroes]:
- 'ana has 7 Plot Points: 4 for available heroes, 2 for 14 Victory Points and 1 kept from earlier. [plot-points]'
each hero searches a room for treasure only once [heroquest-es]:
- knight has already searched the room A1-D3 for treasure. [search-treasure]
effect runes do not combine [heroquest-es]:
- A casting takes exactly one effect rune, not 2. [runes]
enemy Probability Control rerolls every hit, critical ones too [heroclix-2018]:
- 'Weighed wherever it comes up: Probability Control. [probability-control]'
equipment does not fall with its character [heroclix-2018]:
- 'Assumed: Old Helm outlived its character. If its card KOs it then, mark it KO''d.'
equipment does not fall with its character [heroclix-2026]:
- red's Old Helm drops to the map, and does not score with its character. [equipment]
equipment must be assigned [heroclix-2026]:
- Iron Gauntlet is assigned to nobody. [equipment]
- 'Problem: Iron Gauntlet is assigned to nobody. Assign it with `to`. [equipment]'
equipment on a Sideline character [heroclix-2026]:
- Axe is assigned to Bob, who is not in the starting force. [equipment]
- 'Problem: Axe is assigned to Bob, who is not in the starting force. Assign it to a standard character of the force. [equipment]'
equipment outlives its wearer [heroclix-2026]:
- red's Axe drops to the map, and does not score with its character. [equipment]
every problem is reported at once [heroclix-2026]:
- 'Problem: The force brings 4 markers, and the limit is 3. Drop 1, such as light object. [objects-in-a-force]'
- The force brings 4 markers, and the limit is 3. [objects-in-a-force]
fallen rock hides like a wall [heroquest-es]:
- The line from the centre of A1 to that of D1 meets the rock at B1. [line-of-sight]
feats count towards the build total [heroclix-2008]:
- 'Problem: The force costs 295 + 10 = 305, which is 5 over the build total of 300. Drop Grit, which saves 10. [build-total]'
feats one point over a tenth [heroclix-2008]:
- Feats cost 31, and a tenth of the build total is 30. [ten-percent-rule]
- 'Problem: Feats cost 31, and a tenth of the build total is 30. Drop Steady Aim. [ten-percent-rule]'
figures on two levels shoot but do not punch [heroclix-2008]:
- 'No close attack on thug: thug is not adjacent to hero: C2 is on level 2 and D2 on level 1. [close-attack]'
fists need no Attack number [heroquest-es] a558071d:
- Fists are not a blunt weapon, so their black skull wounds. [reading-unarmed-wizard]
- h fights with fists, which hit on a black skull. [unarmed]
five characters give two rerolls in 2008, generic or not [heroclix-2008]:
- 'Every character has the generic keyword Robot: +5 on the roll for first player and 2 rerolls. [themed-team]'
four pieces of equipment and three markers [heroclix-2026]:
- The force brings 3 markers, within the limit of 3. [objects-in-a-force]
fourteen defense dice in a pit are still twelve [heroquest-es]:
- The limit on any roll holds ana's 13 defense dice to 12. [dice-cap]
- 'ana defends with 12 dice: 12 black shields. A hero blocks with white shields: 0 of 1 skull blocked. [defence]'
from the ground only the rim of a roof is seen, and nothing behind the building [heroclix-2018]:
- 'Some lines meet level 2 terrain at D1, touched at the corner between C1 and D2: the other side is open. [corners]'
- Some lines meet level 2 terrain at D2. [elevation-line-of-fire]
full Most Wanted spaces need a choice [marvel-heroes]:
- Each Villain player may draw a Villain card, the hero's nemesis first. [playing-villains]
- comet goes to Recovery with a Wound. [combat-outcome]
- comet takes a KO result, 2 of 2, and is defeated. [ko]
furniture hides nothing in a box [heroquest-1989]:
- A missile reaches anybody in the same room; beyond it, walls, shut doors, rock and figures stop it. [ranged-attack]
- 'Assumed: Furniture hides nothing: the book does not list it among what blocks sight.'
'game-over: a sixth Game Round of Acts of Vengeance [marvel-heroes]':
- 'Game Round 5 is the scenario''s last: `score` says who has won. [scenarios]'
given rolls need no Attack or Defense [heroquest-es]:
- 'Assumed: h''s Attack is not given, so the number of dice rolled is taken as right.'
- 'Assumed: m''s Defense is not given, so the number of dice rolled is taken as right.'
- 'm defends with 2 dice: 1 white shield, 1 black shield. A monster blocks with black shields: 1 of 2 skulls blocked. [defence]'
half the total wins nothing between the checks [heroclix-2004]:
- After 7 turns each, the totals are not checked. [showdown]
halving is outside the Rule of 3 and comes before modifiers [heroclix-2008]:
- 'Replacement: the value of 11 halves, rounding up, to 6. [rounding]'
healing does not cross a KO gap [heroclix-2018]:
- golem heals 1, from click 5 to click 4; healing cannot reach click 3, which is a KO. [healing]
heroes share a pit [heroquest-2021]:
- elf may share B1 with dwarf. [sharing-a-square]
heroes who are given one player help each other, whatever their cards say [marvel-heroes]:
- 'The dice show hit-boost, hit, hit: 3 Hit or Trouble icons. [trouble-roll]'
- 'torch has Crime 2, the best among the Ready heroes: Trouble 3 falls to 1. [reducing-trouble]'
- torch has the Protection skill, so no Boost is rolled again. [skills]
hidden stairs stop a hero who does not slip [heroquest-es]:
- h rolls 1 black shield; only a white shield is a slip. [slippery-stairs]
immunity holds for a figure that is back in its starting area [heroclix-2026]:
- thug is immune to enemies in the first round. [first-round-immunity]
improved movement for elevation does not help with hindering [heroclix-2018]:
- 'Improved Movement: Elevated lets runner pass what would otherwise stop it. [im-elevated]'
in 2004 a KO by an archenemy scores double, and can win for a side with no survivors [heroclix-2004]:
- red has no character left. [winning]
- red has the most victory points, and wins though defeated. [winning]
- 'red scores 160 for blue''s Ranger: KO''d by its archenemy, so twice 80. [archenemies]'
in 2008 a feat scores with its character, and an unassigned feat not while the force stands [heroclix-2008]:
- 'Assumed: Old Alliance is assigned to no character, so it scores only with the whole force.'
- red's Old Alliance is still in play, and scores nothing. [feats]
- red's Second Wind is still in play, and scores nothing. [feats]
in 2008 the size of a named theme rounds up from the build total [heroclix-2008]:
- 'Avengers is no theme: it needs 3 characters and has 2. [themed-team]'
- 'Mystical is no theme: it needs 4 characters and has 2. [themed-team]'
in 2008 two figures at 300 make a named theme but not a generic one [heroclix-2008]:
- 'Every character has the named keyword Avengers: +2 on the roll for first player and 1 reroll. [themed-team]'
in 2018 rerolls stop at 5 but initiative does not, and the Sideline is ignored [heroclix-2018]:
- 'Every character has the named keyword Avengers: +6 on the roll for first player and 5 rerolls. [themed-team]'
in 2026 any theme gives a flat +3 and no rerolls [heroclix-2026]:
- 'Every character has the keyword Avengers: +3 on the roll for first player and 0 rerolls. [themed-team]'
- 'Every character has the keyword Mystical: +3 on the roll for first player and 0 rerolls. [themed-team]'
in Acts of Vengeance the Archnemesis is not taken to be the usual nemesis [marvel-heroes]:
- 'Assumed: Game Round 5, the scenario''s last, has not been played. To check that, give `round`.'
in Acts of Vengeance the usual nemesis does not act [marvel-heroes]:
- In this scenario no team faces its usual nemesis, and boss is this team's. [scenarios]
in the first round only a figure outside its starting area is a target [heroclix-2018]:
- 'No attack on thug: thug is immune to enemies in the first round. [first-round-immunity]'
- boss is 3 squares away, within a range of 8. [range]
keywords ignore case [heroclix-2018]:
- 'Every character has the generic keyword martial artist: +2 on the roll for first player and 0 rerolls. [themed-team]'
knock back cannot be declined [heroclix-2004]:
- Knock back cannot be declined in this edition. [knock-back]
later editions reroll no Blades die [heroclix-2018]:
- Probability Control covers only attack and break away rolls, so this one stands. [probability-control]
leaving a pit ends its penalty [heroquest-es]:
- 'm defends with 1 die: 1 white shield. A monster blocks with black shields: 0 of 2 skulls blocked. [defence]'
matching rolls are made again [heroclix-2018]:
- The highest rolls match, so roll again. [ties]
- red rolls 7 and blue rolls 7. [ties]
monsters never search [heroquest-es]:
- Monsters never search, and m is one. [searching]
moves of a 2008 double base keep both halves in reach [heroclix-2008]:
- hero may move up to 1 square. [movement]
moves pass a friend and stop at a monster [heroquest-es]:
- Friends let it pass and enemies do not; it ends on a free square. [passing-figures]
- h has a Move of 6. [movement]
moves says which roll reaches a square [heroquest-1989]:
- 'Assumed: elf has not yet rolled to move. If it has, give the total as the figure''s `move`.'
- The most that 2 dice can give is supposed. [movement-dice]
- elf's movement roll is 6 + 6 = 12. [movement-dice]
moves stop at a closed door [heroquest-es]:
- 'Assumed: m opens no door and jumps no trap on the way.'
- m has a Move of 1. [movement]
moves stops at an open pit [heroquest-es]:
- 'Assumed: elf opens no door and jumps no trap on the way.'
- elf has a Move of 3. [movement]
no Master Plan on a Special Headline [marvel-heroes]:
- No Master Plan may be attempted on a Special Headline. [special-headline]
no Scheming on an ordinary Headline [marvel-heroes]:
- 'Assumed: The Headline has no Mastermind icon; if it has, give `mastermind: true` under `headline`.'
- This is no Mastermind Headline, and boss is not the Archnemesis. [mastermind-headlines]
no Sideline in the older books [heroclix-2004]:
- 'Problem: This edition has no Sideline. Leave the Sideline out. [starting-force]'
- This edition has no Sideline. [starting-force]
no combat where the Trouble could not bring the villain in [marvel-heroes]:
- 'The dice show hit: 1 Hit or Trouble icon. [trouble-roll]'
- Threat 1 rolls 1 die. [trouble-roll]
no disarming from afar [heroquest-es]:
- knight must get onto the trap at C1 to disarm it. [disarming]
no disarming without a kit [heroquest-es]:
- h has no tool kit, and only a hero such as the Dwarf can do without. [disarming]
no helmet softens a block [heroquest-1989]:
- 'Assumed: The block falls on dwarf. If the quest marks another square, name whoever is there as `target`.'
- 'Assumed: dwarf has a free adjacent square to step to; with none, the block kills outright.'
- The roll for the block is 3 skulls. [falling-rock]
- dwarf springs the falling block. [traps]
no line slips between two rocks that touch [heroquest-es]:
- A line runs from centre to centre, and touching a corner blocks it only if both sides are walled. [reading-corners]
- The line from the centre of A1 to that of C3 meets the rock at B1 and the rock at A2. [line-of-sight]
no mission action comes between the final fights [marvel-heroes]:
- 'Assumed: At hand in action 1, but not under `use`: magneto''s Skip Outwit.'
- 'Not applied: House of M'
- The last Game Round is over, and only the final fights remain. [house-of-m]
- magneto is a Mastermind, so its Boosts are rolled again. [mastermind-combat]
no more Henchmen than the card says [marvel-heroes]:
- boss has Henchmen 0, not 1. [henchmen]
no part of a base ends on terrain that is destroyed only after the move [heroclix-2018]:
- 'Step 2, to D1, cannot end the move: C1 is blocking terrain. [occupancy]'
no point goes on an ally already in play [marvel-heroes]:
- An extra Plot Point goes only on an ally as it is played, so not on p. [allies]
no roll has more than 8 dice [marvel-heroes]:
- No roll has more than 8 dice. [dice-limit]
- 'comet rolls Attack: hit, hit, hit, hit, hit, hit, hit, hit. 8 Hits. [attack]'
no roll is needed to leave an enemy two sizes smaller [heroclix-2018]:
- Great Size lets runner pass what would otherwise stop it. [great-size]
- 'Size: +1 to runner''s break away roll. [size]'
- 'Size: runner breaks away without a roll. [size]'
- runner is adjacent to imp, so it must break away to move. [break-away]
- runner may move up to 6 squares. [movement]
no running in shock [heroquest-es]:
- h is in shock, and its only action is to attack. [reading-shock-running]
no search through a door with a monster beyond [heroquest-es]:
- knight cannot search through D2/E2 with orc beyond it. [search-traps]
- orc is in sight but outside this stretch, so it is no bar. [reading-corridor-search]
no second potion in the evil player's turn [heroquest-es]:
- 'bar defends with 2 dice: 2 white skulls. A hero blocks with white shields: 0 of 3 skulls blocked. [defence]'
no special objects in 2004 [heroclix-2004]:
- Lamp is a special object, and this edition has none. [objects-in-a-force]
- 'Problem: Lamp is a special object, and this edition has none. Bring a standard object instead. [objects-in-a-force]'
no supporter moves in between the Lead Villain and the combat [marvel-heroes]:
- The Headline has to be finished first, with `outcome`. [mission-phase]
no treasure in a corridor [heroquest-es]:
- Treasure is searched for only in rooms, and F1 is corridor. [search-treasure]
nobody acts after the last player in the order has solved the Special Headline [marvel-heroes]:
- A player has 15 Victory Points, so the Special Headline is in play. [special-headline]
- Solving the Special Headline ends the game with this Action Round. [special-headline]
- 'The dice show blank: 0 Hit or Trouble icons. [trouble-roll]'
- 'The game ends with the Action Round that solved the Special Headline: ben acts no more. [special-headline]'
- 'torch has Danger 1: Trouble 0 falls to 0, the lowest it goes. [reducing-trouble]'
nobody clears a pit three squares long [heroquest-es]:
- One jump cannot also take h over the pit at D1, and there is only one in a turn. End the path before it. [jumping]
nobody jumps off a roof [heroclix-2008]:
- 'Step 1, to B1, is illegal: B1 is on level 1, and no stairs lead there from C1 on level 2. [elevated-terrain]'
nobody plans once another player has acted [marvel-heroes]:
- The Mission Phase has begun, with an action by ana, so it is too late to plan. [planning]
nobody plays a card from another player's hand [marvel-heroes]:
- thug is in bo's hand, not cy's. [villain-cards]
nobody runs in a box [heroquest-1989]:
- heroquest-1989 has no running. A figure only moves. [actions]
nobody wins short of the scenario's points [marvel-heroes]:
- The game goes on until a player has 15 Victory Points. [scenarios]
nor are they made at once [heroquest-2021]:
- Traps and secret doors are two searches, each the action of a turn. [searching]
nothing is done in a round after the last [marvel-heroes]:
- 'The game is over: the scenario ends after Game Round 5. [scenarios]'
nothing is handed through a closed door [heroquest-es]:
- bo is not adjacent to ana. [handing-over]
objects score nothing in the older books [heroclix-2004]:
- red's heavy object is not a character, and scores nothing. [victory-points]
objects score nothing in the older books [heroclix-2008]:
- Only red is undefeated, and wins whatever the points. [winning]
obscuring terrain hinders a line [heroclix-2018]:
- The line of fire from A1 to E1 (4 squares) is hindered by obscuring terrain at C1. [obscuring-terrain]
odds of a Charge that must break away [heroclix-2018]:
- 'Weighed wherever it comes up: Charge. [charge]'
odds of a draw after gold has left the deck [heroquest-es]:
- 'In some outcomes: ranger''s turn is over: it met a wandering monster. [wandering-monster]'
- 'Not applied: Wandering Monster'
odds of a first draw from the European deck [heroquest-es]:
- 'Assumed: A square next to knight is free for the wandering monster.'
- 'Assumed: With no map, each search is of a fresh room, with no trap in it and no monster in sight.'
- 'In some outcomes: The turn that a wandering monster costs is this one, not the next. [reading-losing-the-turn]'
- 'In some outcomes: knight draws Gem. It stays out of the deck. [treasure-deck]'
- 'In some outcomes: orc appears next to knight, and attacks at once. [wandering-monster]'
- knight searches the room for treasure. [search-treasure]
- orc's Attack rests on the Orc card, from the 1989 European box. [boxed-numbers]
odds of a first draw from the North American deck [heroquest-es]:
- 'In some outcomes: knight draws Gem (NA). It stays out of the deck. [treasure-deck]'
- The remake's deck was not found, so that of the 1990 North American box stands in. Of its 24 cards left, 10 are hazards or monsters. [boxed-numbers]
odds of a jump over a rock need no step_to [heroquest-es]:
- 'In some outcomes: The roof comes down, and B1 is a wall from now on. [falling-rock]'
- 'In some outcomes: h''s turn is over: it met the falling rock. [traps]'
- 'h jumps the falling rock at B1 for C1: one die, and a skull fails. [jumping]'
odds of a jump with a run-up [heroquest-es]:
- 'In some outcomes: It has already moved 3 squares this turn. [hero-turn]'
- 'In some outcomes: knight falls into the pit at C1: 1 Body, with no roll. [pit]'
- 'In some outcomes: knight''s turn is over: it met the pit. [traps]'
odds of a pit of darkness in heavy armor [heroquest-es]:
- 'In some outcomes: Each skull is 1 more Body, with no defense. [reading-darkness-dice]'
odds of a rock need no step_to [heroquest-es]:
- 'Assumed: Action 1 needs no `step_to`: C1 and A1 give the same odds.'
- 'In some outcomes: A skull of either colour counts. [reading-skull-colour]'
odds of a stun that stops the reply [heroquest-es]:
- 'Assumed: Action 2 is skipped in the 5/36 of outcomes where it is illegal: m can do no more this turn: it is stunned and loses this turn.'
- 'In some outcomes: Shields cancel the white skulls first, and only then the black. [reading-stun]'
- Stunning is weighed wherever it comes up. [stun]
odds of an even fight to the end favour the first attacker [marvel-heroes]:
- A figure is defeated once its KO results reach its KO value, and the sequence stops there. [ko]
- 'Every Outwit roll is weighed: more Hits score a KO result and take the initiative. [outwit]'
- 'Every attack is weighed: it scores with at least one Hit, and no fewer than the defense. [attack]'
- 'In some outcomes: comet goes to Recovery with a Wound. [combat-outcome]'
odds of boulder [heroquest-es]:
- 'Assumed: The notes allow no defense against the boulder, and it does nothing but this damage, once.'
- By the quest's notes, the boulder costs 1 Body for each skull on 5 dice. [rolling-boulder]
- knight springs the boulder. [traps]
odds of clearing Threat 5 with the mystic skill [marvel-heroes]:
- 'In some outcomes: No hero here has the Fight skill, so each Boost is rolled again, once, and added. [skills]'
odds of poison then a blow [heroquest-es]:
- 'Assumed: Action 2 is skipped in the 1/2 of outcomes where it is illegal: h is dead.'
- Poison is weighed wherever it comes up. [poison]
odds of springing a pit for the Dwarf [heroquest-es]:
- knight tries to disarm the pit at B1 with no tool kit, as the Dwarf may. [disarming]
odds of springing a pit for the Dwarf with a tool kit [heroquest-es]:
- 'The book gives no roll for this. The stand-in is the 1990 North American box''s Dwarf''s roll: all but a black shield works, on one die. A failure springs the trap. [reading-disarm-roll]'
odds of stairs [heroquest-es]:
- 'In some outcomes: h rolls 1 white skull; only a white shield is a slip. [slippery-stairs]'
odds of two heroes in turn against one monster [heroquest-es]:
- 'Assumed: Action 2 is skipped in the 3/4 of outcomes where it is illegal: orc is dead already.'
odds weigh the movement roll [heroquest-1989]:
- 'Assumed: Action 1 is skipped in the 5/12 of outcomes where it is illegal: The path is 7 squares long, and elf may move 3.'
- 'In some outcomes: elf sets out from A1 along B1, C1, D1, E1, F1, G1, H1. [movement]'
- 'In some outcomes: elf steps on a hidden trap and stops: the pit at H1. [traps]'
one --elevation may give several levels [heroclix-2018]:
- The line of fire from A1 to E1 (4 squares) is blocked by level 3 terrain at C1. [elevation-line-of-fire]
one European search finds traps and opens secret doors [heroquest-1989]:
- Now that it is found, the spear trap at C3 is harmless. [search-traps]
- One search covers both traps and secret doors. [searching]
- The tile of the pit at B3 is laid on B3. [search-traps]
- There is one at D2/E2, and it is open from now on. [search-secret-doors]
one Mind point ends shock [heroquest-es]:
- ana comes out of shock. [shock]
- ana regains 1 Mind, from 0 to 1. [healing]
one Prime may join two different Uniques [heroclix-2018]:
- Warden (own001b) is the only Prime. [prime]
one Unique at two point values [heroclix-2018]:
- Ann (own1) is Unique, and is listed 2 times. own1 and OWN1 are cards for one figure. [unique]
- 'Problem: Ann (own1) is Unique, and is listed 2 times. own1 and OWN1 are cards for one figure. Keep one Ann. [unique]'
one Unique spelt two ways [heroclix-2008]:
- Dr. Ann (aa001) is Unique, and is listed 2 times. aa001 and AA001 are cards for one figure. [unique]
- 'Problem: Dr. Ann (aa001) is Unique, and is listed 2 times. aa001 and AA001 are cards for one figure. Keep one Dr. Ann. [unique]'
one die in a pit stays one [heroquest-es]:
- h is in a pit, but keeps its last attack die. [reading-pit-minimum]
- m is in a pit, but keeps its last defense die. [reading-pit-minimum]
one immobile special object needs a full 300 points [heroclix-2008]:
- 'Problem: The force brings 1 immobile object, and 200 points allow 0. Drop 1. [special-objects]'
- The force brings 1 immobile object, and 200 points allow 0. [special-objects]
- The force brings 1 special object, within the limit of 3. [special-objects]
one item a turn, and it is no action [heroquest-es]:
- 'Assumed: h carries rope.'
- Only one item may be given, received or swapped in a turn. [handing-over]
- h hands rope to g, which takes no action. [handing-over]
one jump a turn [heroquest-es]:
- knight has already jumped this turn. [jumping]
one jump does not clear two traps [heroquest-es]:
- One jump cannot also take h over the arrow trap at C1, and there is only one in a turn. End the path before it. [jumping]
one last potion in the turn of the evil player [heroquest-es]:
- A potion may yet undo h's death. [last-moment-potion]
- 'h defends with 1 die: 1 black shield. A hero blocks with white shields: 0 of 4 skulls blocked. [defence]'
- h has already had a potion this turn, and stays dead. [last-moment-potion]
one move does not both pick up and put down [heroclix-2018]:
- One move may pick something up or put something down, not both. [picking-up-objects]
one piece of equipment a character [heroclix-2026]:
- 'Problem: Warden is assigned 2 pieces of equipment, and may have one. Move all but one to a standard character that has none. [equipment]'
- Warden is assigned 2 pieces of equipment, and may have one. [equipment]
one piece of equipment on two characters [heroclix-2026]:
- Hat is allowed once, and is listed 2 times. [unique]
- Hat is assigned to Ann. [equipment]
- 'Problem: Hat is allowed once, and is listed 2 times. Keep one Hat. [unique]'
one potion saves a hero in the evil player's turn, and not a second [heroquest-es]:
- 'knight defends with 0 dice: nothing. A hero blocks with white shields: 0 of 3 skulls blocked. [defence]'
one special object twice [heroclix-2018]:
- Lamp is allowed once, and is listed 2 times. [special-objects]
- 'Problem: Lamp is allowed once, and is listed 2 times. Keep one Lamp. [special-objects]'
- The force brings 2 objects, within the limit of 3. [objects-in-a-force]
one special terrain beside a marker [heroclix-2026]:
- Ring is the only special terrain. [special-terrain]
one step needs no Move [heroquest-es]:
- 'Assumed: h''s Move is not given, and is at least 1.'
- h loses 1 Body. [pit]
only a card of one's own team is moved [marvel-heroes]:
- ana may move only a Story card of their own team. [story-action]
only a long jumper clears a pit two squares long [heroquest-es]:
- The pit is 2 squares long, and knight can clear only 1. [long-pit]
- elf can clear a pit of two squares. [long-pit]
only healing saves a life [heroquest-es]:
- Potion of Strength restores no Body, so it cannot save h. [last-moment-potion]
only the nemesis that a player names acts against that player [marvel-heroes]:
- boss is not the nemesis of the team that troubleshoots. [mastermind-headlines]
only the tied compare their cost in 2004 [heroclix-2004]:
- 'The cheapest force wins: a cost 100 and b cost 120. [ties]'
- a and b are level on 120. [ties]
only the tied roll [heroclix-2018]:
- This book does not say who scores among three or more; the sheet is followed. [scoring-gaps]
- a rolls 3 and b rolls 6. [ties]
- 'b scores 20 for c''s Di: KO''d. [victory-points]'
only the top marker counts [heroclix-2018]:
- 'Some lines meet a hindering marker at A2, touched at the corner between A1 and B2: the other side is open. [corners]'
- Some lines meet a hindering marker at A2. [hindering-terrain]
only two heroes face Magneto in House of M [marvel-heroes]:
- A player picks only 2 heroes for this fight. [house-of-m]
- 'Assumed: Game Round 4 is over.'
- Henchmen come from the deck, never from a hand. [reading-henchmen]
- In this scenario magneto has Henchmen 4. [house-of-m]
- The showdown is a new combat, against magneto; KO results carry over. [showdown]
opening a door costs neither movement nor the action [heroquest-es]:
- That reveals the room A1-D3, with brute at B2. [revealing]
'order-of-play: the First Player just named does not go first [marvel-heroes]':
- Game Round 2 begins. [setup-phase]
- 'ana has 5 Plot Points: 4 for available heroes and 1 for 5 Victory Points. [plot-points]'
outside damage is reduced without a roll, unless it is penetrating or unavoidable [heroclix-2018]:
- An outside effect deals robot 3 unavoidable damage. [damage-dealt]
- An outside effect deals statue 3 penetrating damage. [damage-dealt]
- Impervious cannot reduce unavoidable damage. [unavoidable-damage]
- 'Impervious reduces 3 damage by 2: golem takes 1. [impervious]'
overrides last for their action only [heroclix-2018]:
- 'Given modifier: +1 to brawler''s damage. [modifiers]'
- 'Replacement: guard''s defense of 18 becomes 15. [replace-then-modify]'
plate allows one movement die [heroquest-1989]:
- Plate Armour allows 1 movement die. [movement-dice]
plate allows one movement die [heroquest-2021]:
- Plate Mail allows 1 movement die. [movement-dice]
players act in turn [marvel-heroes]:
- It is bo's turn to act, not ana's. [mission-phase]
poison wounds on a skull and ends on a black face [heroquest-es]:
- 'brute rolls 1 black skull: the poison wounds and ends. [poison]'
- 'knight rolls 1 white skull: the poison wounds and stays. [poison]'
- 'ranger rolls 1 white shield: the poison does no harm and stays. [poison]'
- 'scout rolls 1 black shield: the poison does no harm and ends. [poison]'
'quest-treasure-sold: the Spirit Blade at a stated price [heroquest-es]':
- Spirit Blade is a quest treasure, going by the 1989 European box. [boxed-numbers]
- Spirit Blade, as a quest treasure, is only found in a quest, and is never for sale. [artifacts]
removing a fallen block is disputed [heroquest-1989]:
- Removing a trap is not among the actions, so it does not take the turn's one. [reading-removing-traps]
- Sources differ on whether a block that has fallen can be removed; here it can. [reading-fallen-block]
- dwarf removes the falling block at C1, with no roll. [disarming]
rising after a Hypersonic strike still costs a square [heroclix-2004]:
- 'Step 5, to F2, is illegal: hero can move only 4 squares. [movement]'
'second-turn: a monster attacks twice in one turn of the evil player [heroquest-es]':
- goblin's Attack rests on the Goblin card, from the 1989 European box. [boxed-numbers]
- 'orc can do no more this turn: each monster plays once in the evil player''s turn. If a new one has begun, give `start-turn` first. [evil-player-turn]'
set changes a figure by hand without counting as damage [heroclix-2018]:
- By hand, guard is given its new click, modifiers, powers and tokens. [traits]
- 'Given modifier: -1 to guard''s defense. [modifiers]'
shock halves a Move of 7 to 4 [heroquest-es]:
- Shock halves that, rounding up, to 4. [shock]
- The path is 1 square long, and ana may move 0. [movement]
shooting a wall needs range to the square behind it [heroclix-2008]:
- archer needs a line through the wall at D3/E3 to the square behind it, within range 3. [destroying-terrain]
- gunner goes for D1/E1 at range. [destroying-terrain]
slippery stairs cannot be disarmed [heroquest-es]:
- Slippery stairs cannot be disarmed. [slippery-stairs]
soarers break away from each other [heroclix-2004]:
- hero is adjacent to crow, so it must break away to move. [break-away]
special objects come on top of the three standard tokens in 2008 [heroclix-2008]:
- The force brings 3 special objects, within the limit of 3. [special-objects]
- The force brings 3 standard objects, within the limit of 3. [objects-in-a-force]
speed 0 pays for no change of height [heroclix-2004]:
- hero has no movement left for a change of height. [soaring]
'spell-cards: the Elf casts from two groups [heroquest-es]':
- Ball of Flame is one of the Fire spells, but elf takes 1 spell group and has cast from Earth. If a skill allows more, list them in `spells`. [spell-groups]
stairs are the only way up, and not diagonally [heroclix-2018]:
- Some ways are closed or cut short; for one, C2 is on level 2, and no stairs lead there from B2 on level 1. [elevated-terrain]
starting in hindering halves speed, and going on into water does not stop the move [heroclix-2018]:
- 'Hindering Terrain: runner''s speed of 5 halves, rounding up, to 3. [hindering-terrain]'
- runner begins its move on hindering terrain. [hindering-terrain]
summoned monsters come into play, even with no map [heroquest-es]:
- 'Assumed: imp holds Summon Orcs.'
- Summon Orcs works as in the 1990 North American box. [boxed-numbers]
- That puts orc, orc-2, orc-3, orc-4, orc-5 and orc-6 in play. [chaos-spells]
- 'The die shows 6: Summon Orcs brings 6 x Orc. [chaos-spells]'
- imp casts Summon Orcs. [chaos-spells]
targets agrees that mid-board is not immune [heroclix-2026]:
- 'Assumed: a is off red''s starting edge, going by where the figures stand; the map''s `start` or `began_at` can correct it.'
- 'Assumed: c is on red''s starting edge, going by where the figures stand; the map''s `start` or `began_at` can correct it.'
- 'No attack on c: c is immune to enemies in the first round. [first-round-immunity]'
- 'No close attack on a: a is not adjacent to b: they are 3 squares apart. [close-attack]'
- a is 3 squares away, within a range of 8. [range]
targets gives each playable villain's cost [marvel-heroes]:
- rumble may be played for 2, which leaves Trouble 2. [lead-villain]
- shade requires Trouble 6, and there is 4. [lead-villain]
targets of a diagonal weapon [heroquest-es]:
- 'No attack on f: f at B5 is not adjacent to h at B2, who is not shooting or throwing. [attack]'
- 'No attack on x: x at E2 is not adjacent to h at B2, who is not shooting or throwing. [attack]'
- d at A1 is diagonal to h at B2, whose weapon reaches it. [diagonal-attack]
targets of a ranged weapon [heroquest-es]:
- 'No attack on m: m at C2 is adjacent to h at B2, too close to shoot. Fists would do. [ranged-attack]'
- 'No attack on x: The line from B2 to E2 is blocked by m at C2. [ranged-attack]'
- d at A1 is in clear sight of h at B2, who shoots. [ranged-attack]
- f at B5 is in clear sight of h at B2, who shoots. [ranged-attack]
targets of a thrown weapon [heroquest-es]:
- 'No attack on x: The line from B2 to E2 is blocked by m at C2. [thrown-weapons]'
- d at A1 is in clear sight of h at B2, who throws. [thrown-weapons]
- f at B5 is in clear sight of h at B2, who throws. [thrown-weapons]
- m at C2 is adjacent to h at B2. [attack]
targets of an archer with fists [heroquest-es]:
- 'Assumed: h is given as `unarmed`, so it uses its weapon only where fists cannot reach.'
- o at D2 is in clear sight of h at B2, who shoots. [ranged-attack]
tarot belongs to 2026 [heroclix-2008]:
- 'Ace of Cups cannot be played: this edition allows no tarot card in a force. [starting-force]'
- 'Problem: Ace of Cups cannot be played: this edition allows no tarot card in a force. Drop Ace of Cups. [starting-force]'
- 'Tarot is no theme: it needs 2 characters and has 1. [themed-team]'
tarot without a Major [heroclix-2026]:
- 'Problem: The deck has 0 cards of Major Arcana, and needs from 1 to 4. Add a card of Major Arcana. [tarot]'
- The deck has 0 cards of Major Arcana, and needs from 1 to 4. [tarot]
team-hydra adds 1 to a friend's shot [heroclix-2004]:
- 'Hydra team ability: +1 to hero''s attack. [team-hydra]'
team-police adds 1 to a friend's shot [heroclix-2004]:
- 'Police team ability: +1 to hero''s attack. [team-police]'
team-shield adds 1 to a friend's shot [heroclix-2004]:
- 'S.H.I.E.L.D. team ability: +1 to hero''s attack. [team-shield]'
teams do not mix [marvel-heroes]:
- 'Assumed: The list names no nemesis, so it is the usual one, Magneto.'
- 'Problem: Thor is not in the team X-Men. Take it out. The list lacks wolverine. [teams]'
- Thor is not in the team X-Men. [teams]
that 2004 had no Quake is only recalled [heroclix-2004]:
- Quake does not exist in heroclix-2004. [reading-absent-powers]
the Archnemesis Schemes on any Headline [marvel-heroes]:
- As the Archnemesis, boss may act on any Headline of that team. [archnemesis]
- 'The dice show hit, hit, hit, hit, hit, hit, hit: 7 Hit or Trouble icons. [trouble-roll]'
the Barbarian learns Dodge [heroquest-es]:
- A hero of level 3 may learn a skill of level 2. [skills]
- 'Assumed: The hero sheet allows this type of skill, and any requirement on the skill''s card is met.'
- Price 1000 + penalty 1000 x skill level 2 = 3000 gold. [skills]
the Brotherhood adds the draw to another option [marvel-heroes]:
- Brotherhood of Evil Mutants allows a further option. [scheming]
- 'Not applied: Master Plan (prologue)'
- boss chooses Draw Additional Villain Cards. [draw-villain-cards]
the Brotherhood does nothing before it is completed [marvel-heroes]:
- boss may choose only 1 Scheming option. [scheming]
the Dread Warrior attacks with 4 dice [heroquest-2021]:
- 'dwarf defends with 2 dice: 1 skull, 1 white shield. A hero blocks with white shields: 1 of 4 skulls blocked. [defence]'
the Dwarf at level 2 [heroquest-es]:
- 'Level 2 is even, for a non-caster: Body rises to 8. [levels]'
the Dwarf disarms on a skull [heroquest-2021]:
- 'dwarf rolls 1 skull: disarmed. [disarming]'
the Elixir of Life raises a hero [heroquest-es]:
- 'Assumed: bar rises where it fell, and its gear has still to be picked up.'
- 'Assumed: wiz carries Elixir of Life.'
- 'Assumed: wiz is near enough to use Elixir of Life on bar.'
- Elixir of Life works as in the 1990 North American box. [boxed-numbers]
- bar lives again, with full Body and Mind. [potions]
- wiz uses Elixir of Life, which takes no action. [potions]
the European Dwarf removes one trap a turn, with no roll [heroquest-1989]:
- dwarf has already removed a trap this turn. [disarming]
- dwarf removes the pit at C1, with no roll. [disarming]
the European Fire of Wrath reaches anywhere [heroquest-1989]:
- Fire of Wrath reaches anywhere on the board, in sight or not. [casting]
- 'orc rolls 1 die against Fire of Wrath: 1 skull. [casting]'
the European box has no selling [heroquest-1989]:
- heroquest-1989 has no rule for selling equipment. [selling]
the European price of a battle axe [heroquest-1989]:
- It may not be used by the Wizard, going by the 1989 European box. [equipment]
- The price is 400, going by the 1989 European box. [buying]
the Gargoyle defends with 5 dice and has 3 Body [heroquest-2021]:
- 'gargoyle defends with 5 dice: 2 skulls, 2 white shields, 1 black shield. A monster blocks with black shields: 1 of 3 skulls blocked. [defence]'
the Genie attacks with five dice [heroquest-es]:
- 'Assumed: wiz holds Genie.'
- 'Genie attacks with 5 dice: 2 white skulls, 1 black skull, 2 white shields. [attack]'
- Genie reaches anywhere on the board, in sight or not. [reading-spells-anywhere]
- Genie works as in the 1989 European box. [boxed-numbers]
- wiz casts Genie. [casting]
the Genie opens a door [heroquest-es]:
- Genie opens the door at D2/E2. [casting]
the Hero player plays no Villain card, however the name is spelt [marvel-heroes]:
- ana is the Hero player here, and plays no Villain cards. [playing-villains]
the Potion of Battle rolls a miss again [heroquest-es]:
- 'Assumed: bar carries Potion of Battle.'
- 'Assumed: bar re-rolls only a roll below average. If not, give the choice `reroll`.'
- Potion of Battle ends for bar. [potions]
- Potion of Battle works as in the 2021 reissue. [boxed-numbers]
- bar may roll its attack dice again until it has attacked. [potions]
- bar rolls 3 white shields, and Potion of Battle has it roll again. [potions]
- bar uses Potion of Battle, which takes no action. [potions]
the Rule of 3 does not limit a value that is not a combat value [heroclix-2018]:
- This is no combat value, so the Rule of 3 does not limit the sum of +4. [other-values]
the Special Headline enters as soon as anybody has 15 [marvel-heroes]:
- storm is Ready, and moves to the scenario card. [move]
the Special Headline scores first and breaks the tie [marvel-heroes]:
- A tie goes to the player who solved the Special Headline. [special-headline]
- 'a solved the Special Headline and adds 6: 17. The game ends with that Action Round. [special-headline]'
the Spell Ring repeats one spell once [heroquest-es]:
- 'Assumed: Heal Body is the spell stored in Spell Ring.'
- Spell Ring works as in the 1990 North American box. [boxed-numbers]
- wiz has already cast Heal Body in this quest. [casting]
the Threat is not increased after the roll [marvel-heroes]:
- The Threat is increased before the Trouble roll, not after it. [increase-threat]
the Trouble Level never goes below 0 [marvel-heroes]:
- 'The dice show blank, trouble, blank: 1 Hit or Trouble icon. [trouble-roll]'
- 'seer has Mystery 3: Trouble 1 falls to 0, the lowest it goes. [reducing-trouble]'
the Wizard cannot cast from a fourth group [heroquest-es]:
- Rock Skin is one of the Earth spells, but wizard takes 3 spell groups and has cast from Fire, Air and Water. If a skill allows more, list them in `spells`. [spell-groups]
the Wizard may not wear chain mail [heroquest-es]:
- 'Assumed: hero carries Chain Mail.'
- Wizard may not use Chain Mail, going by the 1989 European box. [equipment]
the Wizard's fists hit one time in six [heroquest-es]:
- 'In some outcomes: Fists are not a blunt weapon, so their black skull wounds. [reading-unarmed-wizard]'
the attacker picks a slanting knock back [heroclix-2004]:
- Off a straight line, the attacker picks the direction. [reading-knock-back-direction]
the attacker picks the landing in 2004 [heroclix-2004]:
- 'thug goes 1 square to D3: it falls from the rim. [knock-back]'
the bar of Shape Change ends when a friend outwits it [heroclix-2018]:
- 'Outwit: thug cannot use Shape Change until red''s next turn. [outwit]'
- 'Perplex: -1 to thug''s defense until red''s next turn. [perplex]'
- Shape Change is suspended (hero cannot target thug) while its power cannot be used. [lost-and-cannot-use]
the bar of Shape Change ends when a friend outwits it [heroclix-2026]:
- Shape Change ends (hero cannot target thug), because its power cannot be used. [lost-and-cannot-use]
the bar on a moved friend ends next turn [heroclix-2008]:
- Telekinesis ends (pal cannot use Telekinesis on figures), as its owner's next turn begins. [durations]
- red's turn ends, and red's begins. [turn-structure]
the best rating among Ready heroes is used, and no other [marvel-heroes]:
- 'The dice show two-hits, hit, hit, trouble, trouble: 6 Hit or Trouble icons. [trouble-roll]'
- 'bastion has Danger 2, the best among the Ready heroes: Trouble 6 falls to 4. [reducing-trouble]'
'the book''s Druid: one Distance rune falls short [heroquest-es]':
- orc is 4 squares away, counted without diagonals; these runes reach 2. [reading-rune-reach]
the book's first plan spends all four points [marvel-heroes]:
- 'Assumed: widow is not affiliated to ana''s team. If it is, give the ally a `team`.'
- sue is Supporting for 1 Plot Point. [assigning-heroes]
- torch is Ready for its Level, 2 Plot Points. [assigning-heroes]
the build total plus 100 ends the game [heroclix-2026]:
- 'Scored: 160 for Ghoul, KO''d 4 times before it came back [victory-points]'
- blue has reached 200 victory points, the build total plus 100, so every opponent is defeated. [winning]
- 'blue scores 160 for red''s Ghoul: KO''d 4 times before it came back. [victory-points]'
the crossbow example [heroquest-es]:
- 'Assumed: The line from D4 to F2 is not blocked by wizard at E4, whose corner it only touches.'
- 'No attack on shielded: The line from D4 to G4 is blocked by wizard at E4. [ranged-attack]'
- 'No attack on shut-in: The line from D4 to A4 is blocked by the closed door at B4/C4. [ranged-attack]'
- 'No attack on walled: The line from D4 to D7 is blocked by the wall at D5/D6. [ranged-attack]'
- 'No attack on wizard: wizard is on the same side. [attack]'
- north at D1 is in clear sight of elf at D4, who shoots. [ranged-attack]
- slant at F2 is in clear sight of elf at D4, who shoots. [ranged-attack]
the evil player does not buy a quest treasure [heroquest-es]:
- Spirit Blade, as a quest treasure, has no price, so only another player may buy it. [selling]
the expansions' shock gives 1 die to move, 1 to attack and 2 to defend [heroquest-2021]:
- 'Assumed: The base book has no rule for 0 Mind, so that of the expansions is used.'
- In shock, barbarian has 1 die for attack, whatever its gear. [shock]
- In shock, barbarian has 2 dice for defense, whatever its gear. [shock]
- Shock allows 1 movement die. [movement-dice]
- 'barbarian defends with 2 dice: 2 white shields. A hero blocks with white shields: 2 of 3 skulls blocked. [defence]'
- barbarian's movement roll is 5. [movement-dice]
- 'orc attacks with 3 dice: 3 skulls. [attack]'
the first to defeat Magneto wins [marvel-heroes]:
- b is the first to defeat Magneto. [house-of-m]
the free move is part of one action [marvel-heroes]:
- u moves to a Support space of Brooklyn, which takes no action. [free-move]
the heroes answer to their names as the book's table spells them [marvel-heroes]:
- Dr. Doom opposes them. [teams]
- Human Torch, Invisible Woman, Mr. Fantastic and Thing are the team Fantastic Four. [teams]
the last round is asked for [marvel-heroes]:
- 'Assumed: a and b did not reach 3 Master Plans, which wins at once (`master_plans`).'
the later Dwarf fails one time in six [heroquest-2021]:
- 'It makes the Dwarf''s roll: all but a black shield works, on one die. A failure springs the trap. [disarming]'
the later packs pay half, rounded down [heroquest-2021]:
- Between quests, the evil player pays half of 125 gold. [selling]
- Half of 125 is rounded down to 62. [selling]
- The price is 125, going by the 2021 reissue. [buying]
the lower figure cannot punch upwards [heroclix-2004]:
- 'No close attack on hero: hero is not adjacent to thug: D2 is on level 1 and C2 on level 2. [close-attack]'
- 'No ranged attack on hero: thug has a range of 0, which reaches nobody. [range]'
the margin follows the build total [heroclix-2026]:
- 'Scored: 50 for Drone, KO''d (generated) [victory-points]'
- 'blue scores 50 for red''s Drone: KO''d (generated). [victory-points]'
the maximum wins a conflict with a minimum [heroclix-2026]:
- 'Limit: the value has a minimum of 6, used in place of 2. [minimums-and-maximums]'
the next player faces Magneto once the leader has lost [marvel-heroes]:
- 'The game is over: the final fight has been won. [house-of-m]'
the next team at a lost Special Headline faces its own nemesis [marvel-heroes]:
- The Special Headline may be tried again until the Game Round ends. [reading-special-headline-end]
the object of a KO'd figure lands in an adjacent square [heroclix-2026]:
- hero must put its light object down, and it goes on D3. [picking-up-objects]
the odds of Ball of Flame [heroquest-es]:
- 'In some outcomes: Only black shields count for orc. [reading-spell-shields]'
the odds of jumping an arrow trap [heroquest-es]:
- 'In some outcomes: An arrow is one die; a skull costs 1 Body, and the trap is then spent. [arrow-trap]'
- 'In some outcomes: ana''s turn is over: it met the arrow trap. [traps]'
- 'ana jumps the arrow trap at B1 for C1: one die, and a skull fails. [jumping]'
the old Rule of 3 also caps penalties [heroclix-2004]:
- The modifiers sum to -4. The Rule of 3 holds that to -3, so 1 is lost. [rule-of-3]
the older Invincible does not open Impervious [heroclix-2018]:
- Invincible does not let b roll Impervious against penetrating damage. [reading-invincible-with-other-reducers]
- a is given a CLOSE action for Exploit Weakness, number 1 of red's 3. [costed-actions]
the player with fewer points does not face Magneto first [marvel-heroes]:
- ana has more Victory Points than ben, and faces magneto first. [house-of-m]
the price of a battle axe [heroquest-2021]:
- It may not be used by the Wizard, going by the 2021 reissue. [equipment]
the quest's treasure goes to the first searcher [heroquest-2021]:
- A quest's treasure goes to the first searcher, and elf has searched the room A1-D4. [search-treasure]
the roll to counter Capture is rerolled [heroclix-2008]:
- Countering Capture takes doubles, and the roll is 2 and 3. [capture]
- 'Outwit: thug cannot use Capture until red''s next turn. [outwit]'
- thug cannot use Capture, because of Outwit. [lost-and-cannot-use]
the second Duo Attack deals one less [heroclix-2008]:
- 'Duo Attack: the second attack. [duo-attack]'
the second move of Hypersonic Speed lifts after a forced stop [heroclix-2026]:
- 'The move could have gone no farther: A2 is on level 2, and no stairs lead there from A1 on level 1. [elevated-terrain]'
the smoke of a KO'd maker lowers attack, by our reading [heroclix-2026]:
- The smoke still lowers attack, though c cannot use Smoke Cloud now. [reading-smoke-without-its-maker]
the squares in reach allow for a 2004 ladder [heroclix-2004]:
- ann may move up to 4 squares. [movement]
the tenth quest at level 10 makes a legend [heroquest-es]:
- 10 campaign quests bring the hero to the Legendary level. [campaigns]
- No level follows Legendary. [legendary]
the turn goes on after a wandering monster [heroquest-2021]:
- Of the treasure deck's 24 cards left, 10 are hazards or monsters. [inferred-card-facts]
- 'elf defends with 2 dice: 2 skulls. A hero blocks with white shields: 0 of 1 skull blocked. [defence]'
- elf's turn goes on. [wandering-monster]
- 'orc attacks with 3 dice: 1 skull, 2 white shields. [attack]'
the undead do not sleep in North America [heroquest-es]:
- 'Assumed: wiz holds Sleep (NA).'
- Sleep (NA) does not work on orc, which is undead. [casting]
- Sleep (NA) works as in the 1990 North American box. [boxed-numbers]
- wiz casts Sleep (NA). [casting]
the winner of Outwit attacks first in the next sequence [marvel-heroes]:
- '2 Hits against 1: the attack scores. [attack]'
- 'rumble rolls Outwit: two-hits. 2 Hits. [outwit]'
there is no Archnemesis in the first Game Round [marvel-heroes]:
- There is no Archnemesis in the first Game Round. [archnemesis]
there is no fourth Master Plan [marvel-heroes]:
- boss has completed all three Master Plans. [master-plan]
there is no outcome before the combat [marvel-heroes]:
- The combat with rumble has to be fought out first. [headline-outcome]
there is no sixth action [marvel-heroes]:
- ana has had all 5 actions of this Game Round. [mission-phase]
there is only one Lead Villain [marvel-heroes]:
- rumble is already the Lead Villain, and there is only one. [lead-villain]
three Master Plans beat any score [marvel-heroes]:
- b has 3 Master Plans, which wins at once, whatever the points. [winning]
three captives end close attacks [heroclix-2008]:
- 'Assumed: hero does not use Capture; to use one, name it in `using`.'
- With 3 captives, hero can make no close attack. [capture]
three names on one base colour [heroclix-2004]:
- Ann and Bob both have red bases, so they are archenemies. [archenemies]
- 'Problem: Ann and Bob both have red bases, so they are archenemies. Drop Ann. [archenemies]'
three players [heroclix-2018]:
- 'green scores 70 for blue''s Di: KO''d. [victory-points]'
three players in 2004 [heroclix-2004]:
- 'blue scores 100 for red''s Bob: KO''d by its archenemy, so twice 50. [archenemies]'
- 'green scores 95 for Ed: survived. [victory-points]'
three themed figures get one reroll [heroclix-2008]:
- That was a themed-team reroll; red has 0 rerolls left. [themed-team]
- 'pal cannot reroll: it has already used Probability Control this turn. [probability-control]'
ties go to fewer Power-Ups and more Henchmen [marvel-heroes]:
- 'The tie goes to the fewest Power-Ups: ana has 0 Power-Ups and bo has 1 Power-Up. [first-player]'
- 'The tie goes to the nemesis with the most Henchmen: skull has 2 and mag has 3. [archnemesis]'
- ana and bo have the fewest Victory Points, 4. [first-player]
- ana and bo have the most Victory Points, 4. [archnemesis]
'too-early: moving to the Special Headline at 3 Victory Points [marvel-heroes]':
- The Special Headline comes into play at 15 Victory Points, and the best score is 3. [special-headline]
two KO'd replacements score their sum when it is higher [heroclix-2018]:
- 'Scored: 30 for Wolf Form, KO''d in place of Changeling [replacing-characters]'
- 'blue scores 30 for red''s Wolf Form: KO''d in place of Changeling. [replacing-characters]'
two Primes on the Sideline alone [heroclix-2018]:
- 'Only one Prime is allowed, Sideline included, and there are 2: Cy and Di. [prime]'
- 'Problem: Only one Prime is allowed, Sideline included, and there are 2: Cy and Di. Keep one Prime. [prime]'
two Story cards buy no Power-Up [marvel-heroes]:
- Fantasti-Car takes 3 Story cards, and ana holds 2. [power-ups]
two actions are a question of fit [heroclix-2026]:
- 'Assumed: One figure has both. One against the other: Outwit can take away Flurry.'
- Outwit and Flurry belong to different actions. [costed-actions]
two black skulls stun for one turn only [heroquest-es]:
- 'ana defends with 1 die: 1 white skull. A hero blocks with white shields: 0 of 1 skull blocked. [defence]'
- 'orc defends with 1 die: 1 white skull. A monster blocks with black shields: 0 of 2 skulls blocked. [defence]'
two copies of one Prime [heroclix-2018]:
- 'Only one Prime is allowed, Sideline included, and there are 2: Ann (own1) and Ann (own1). [prime]'
- 'Problem: Only one Prime is allowed, Sideline included, and there are 2: Ann (own1) and Ann (own1). Keep one Prime. [prime]'
two figures given as enemies are on one side when one of them asks [heroclix-2018]:
- 'No attack on figure-B1: figure-A1 cannot target figure-B1, which is friendly. [choosing-targets]'
- 'No ranged attack on figure-A2: figure-A1 is adjacent to an enemy (figure-A2), so it cannot make a range attack. [range-attack]'
- figure-A1 may make a close attack on figure-A2, which is adjacent. [close-attack]
two healing potions in a turn [heroquest-es]:
- h has already had a potion this turn. [potions]
- h uses Potion of Healing, which takes no action. [potions]
two heroes who list one spell cannot both cast it [heroquest-es]:
- There is one Rock Skin card, and elf has cast it in this quest. [spell-groups]
two reducers never add up [heroclix-2018]:
- Invulnerability takes no action, and applies by itself. [invulnerability]
- Only one reducer applies to each instance of damage, so Toughness and Invulnerability never add up. [damage-taken]
- Toughness takes no action, and applies by itself. [toughness]
two special terrains, one on the Sideline [heroclix-2026]:
- 'Only one special terrain is allowed, Sideline included, and there are 2: Ring and Dome. [special-terrain]'
- 'Problem: Only one special terrain is allowed, Sideline included, and there are 2: Ring and Dome. Keep one. [special-terrain]'
two targets of a shot are knocked back farthest first [heroclix-2018]:
- 'The line passes thug at C1: Improved Targeting: Characters ignores it. [it-characters]'
- 'thug goes 1 square to D1: boss stands on E1. [knock-back]'
two with Plasticity cancel out [heroclix-2004]:
- Two opposing figures with Plasticity cancel each other's. [plasticity]
unless a monster came in on the next turn [heroquest-1989]:
- The quest's notes put nothing here, so no card is drawn. [search-treasure]
- 'orc takes elf''s gear out of the game: 30 gold. [fallen-gear]'
value adds cover to Energy Shield/Deflection [heroclix-2018]:
- 'Energy Shield/Deflection: +2 to the defense. [energy-shield-deflection]'
- 'Hindering Terrain: +1 to the defense. [hindering-terrain]'
- So the defense is 17 + 3 = 20. [replace-then-modify]
value does not halve for two actions [heroclix-2018]:
- Running Shot is an action of its own, and none can be given while Charge resolves. [costed-actions]
value from hindering with Charge (2018) [heroclix-2018]:
- 'Charge: the speed of 10 halves to 5. [charge]'
- 'Hindering Terrain: the speed of 5 halves, rounding up, to 3. [hindering-terrain]'
value from hindering with Charge (2026) [heroclix-2026]:
- Starting there does not change this figure's speed in heroclix-2026. [hindering-terrain]
value from hindering with Flight [heroclix-2018]:
- Flight itself puts no change on the speed. [flight]
value halves for Running Shot before carrying (2018) [heroclix-2018]:
- 'Carry: -1 to the speed. [carry]'
- 'Running Shot: the speed of 9 halves, rounding up, to 5. [running-shot]'
- So the speed is 5 - 1 = 4. [replace-then-modify]
value halves for Running Shot before carrying (2026) [heroclix-2026]:
- Carrying does not change this figure's speed in heroclix-2026. [carry]
value refuses a passenger at Hypersonic Speed [heroclix-2018]:
- Hypersonic Speed allows no carrying. [hypersonic-speed]
'vehicle: Mastermind can''t pass a hit to it [heroclix-2026]':
- 'Vehicle rules: d cannot be chosen for Mastermind. [mastermind]'
'vehicle: it breaks away without a roll [heroclix-2026]':
- Some ways are closed or cut short; for one, b, an enemy, stands on B1. [moving-past-figures]
- 'Vehicle: a breaks away without a roll. [vehicle]'
- a is adjacent to b, so it must break away to move. [break-away]
- a may move up to 8 squares. [movement]
'vehicle: its KO leaves a heavy object [heroclix-2026]':
- 'Vehicle rules: b leaves a heavy object on B1. [vehicle]'
walking onto a trap to disarm it does not spring it [heroquest-es]:
- 'knight rolls 1 black shield: disarmed. [disarming]'
- knight steps onto the pit at C1 to disarm it, which does not spring it. [disarming]
what a KO'd figure drops stays on the map [heroclix-2026]:
- 'Assumed: b''s player picks C1 for what it drops; `choices: {drop: SQUARE}` picks another.'
- b takes 2 damage and turns from click 8 to a KO, after 1 click; the other 1 is lost. [knocked-out]
when both sides fall together the points decide [heroclix-2018]:
- blue has no character worth 1 point or more left. [winning]
whether furniture bars the way is disputed [heroquest-2021]:
- wizard cannot enter B1, which is furniture (table). [reading-furniture]
with Invincible a failed Impervious roll still takes 2 off [heroclix-2026]:
- 'Impervious: b needs 5-6 and rolls 1, so it fails. [impervious]'
- Invincible lets b roll Impervious against penetrating damage. [reading-invincible-with-other-reducers]
- Only one reducer applies; b uses Impervious. [damage-taken]
- a is given a CLOSE action, number 1 of red's 3. [costed-actions]
- a makes a close attack on b, which is adjacent. [close-attack]
with no KO among three the cheapest wins in 2004 [heroclix-2004]:
- No character was KO'd, so the points do not decide. [ties]
- 'The cheapest force wins: a cost 300, b cost 280 and c cost 290. [ties]'
with no hero there, a monster takes it [heroquest-2021]:
- No such gear of a fallen hero lies here, and a thrown weapon is lost for good. [fallen-gear]
- 'orc takes elf''s gear out of the game: Shortsword and 30 gold. [fallen-gear]'
with no known area stepping out and back ends immunity [heroclix-2008]:
- 'Assumed: a has left its starting area, since it has moved and the map shows none.'
with no map, a figure knocked back is no longer beside its attacker [heroclix-2018]:
- 'Assumed: Nothing stops thug''s knock back; if something does, say what is `behind` it.'
with the skill a Boost counts only as its Hit [marvel-heroes]:
- 'The dice show hit, hit, trouble, hit-boost, blank: 4 Hit or Trouble icons. [trouble-roll]'
wounded heroes and those in a District earn nothing [marvel-heroes]:
- a is still in a District, and earns no Plot Point. [plot-points]
- a stays Ready in its District for its Level, 1. [assigning-heroes]
- b is wounded, and earns no Plot Point. [plot-points]
- b loses its wound for free, and stays in Recovery this round. [healing]
zero Hits against zero scores nothing, and a Trouble icon is no Hit [marvel-heroes]:
- 'comet rolls Attack: trouble, blank. 0 Hits. [attack]'
- 'rumble rolls Outwit: trouble. 0 Hits. [outwit]'
