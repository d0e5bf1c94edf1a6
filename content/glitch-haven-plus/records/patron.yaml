- fill: brigid
  sign: "The buckles on everyone's gear are warm. Once tonight, a character at 0 HP gets up with 1."
- fill: epona
  sign: "Hoofprints lead the way. Once tonight, the party crosses an area without ticking the clock."
- fill: cernunnos
  sign: "A fox with small antlers follows you. Once tonight, it draws off one animal."
- fill: belenus
  sign: "Every blade holds a little daylight. The first hit tonight deals +1d4 fire damage."
- fill: taranis
  sign: "Everyone's hair stands on end. The first hit tonight also Stuns."
- fill: sucellus
  sign: "Your bags feel roomy. Everyone has one more inventory slot tonight."
- fill: nodens
  sign: "Someone dreamed this place last night. Ask the GM what is in one area."
- fill: andraste
  sign: "A hare runs ahead of you, furious. The first hit on the final enemy deals +1d6."
- fill: rhiannon
  sign: "Three birds sing on the gutter. Once tonight, ignore a Glitch Event."
- fill: arawn
  sign: "A white dog with red ears goes first. The party cannot be surprised tonight."
- fill: woden
  sign: "Two crows are taking notes. Once tonight, ask the GM for one enemy's abilities."
- fill: thunor
  sign: "Thunder mutters at your backs. Once tonight, an enemy that hits takes 1d6 damage."
- fill: tiw
  sign: "Your right hands ache. Once tonight, a promise that you make is believed."
- fill: frige
  sign: "Somebody has packed sandwiches. Sharing them restores 1d4 HP each, once."
- fill: eostre
  sign: "Daffodils come up in your footprints. One search tonight does not tick the clock."
- fill: sulis-minerva
  sign: "Your flasks are steaming. One drink tonight ends every condition."
- fill: maponus-apollo
  sign: "You all have the same tune in your heads. Once tonight, pass a WIL check by singing it."
- fill: coventina
  sign: "A coin turns up in every puddle. Toss one back to reroll a check, once."
- fill: belatucadros
  sign: "One of you is faintly shining. They have Advantage for one round of their choice."
- fill: camulus-mars
  sign: "You find yourselves marching in step. The party acts first in one fight tonight."
