<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>DiceExamples</name>
    <message>
        <source>Dungeons &amp; Dragons</source>
        <translation>Dungeons &amp; Dragons</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Andere Spiele</translation>
    </message>
    <message>
        <source>Classic puzzles</source>
        <translation>Klassische Rätsel</translation>
    </message>
    <message>
        <source>Advantage and disadvantage</source>
        <translation>Vorteil und Nachteil</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Plain roll</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>An attack with critical hits</source>
        <translation>Angriff mit kritischen Treffern</translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Attributswerte</translation>
    </message>
    <message>
        <source>Best three of four</source>
        <translation>Beste drei von vier</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Drei Würfel</translation>
    </message>
    <message>
        <source>Greatsword against greataxe</source>
        <translation>Zweihandschwert gegen Zweihandaxt</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Zweihänder</translation>
    </message>
    <message>
        <source>Greataxe</source>
        <translation>Zweihandaxt</translation>
    </message>
    <message>
        <source>Great Weapon Fighting</source>
        <translation>Kampf mit großen Waffen</translation>
    </message>
    <message>
        <source>Fate: four dice and a skill</source>
        <translation>Fate: vier Würfel und eine Fertigkeit</translation>
    </message>
    <message>
        <source>Savage Worlds: trait and wild die</source>
        <translation>Savage Worlds: Eigenschafts- und Wildcard-Würfel</translation>
    </message>
    <message>
        <source>World of Darkness: 10-again</source>
        <translation>World of Darkness: 10 nachwürfeln</translation>
    </message>
    <message>
        <source>Shadowrun: hits</source>
        <translation>Shadowrun: Erfolge</translation>
    </message>
    <message>
        <source>Blades in the Dark: the best die</source>
        <translation>Blades in the Dark: der beste Würfel</translation>
    </message>
    <message>
        <source>Roll20: successes less ones</source>
        <translation>Roll20: Erfolge minus Einsen</translation>
    </message>
    <message>
        <source>Sicherman dice</source>
        <translation>Sicherman-Würfel</translation>
    </message>
    <message>
        <source>Sicherman</source>
        <translation>Sicherman</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Gewöhnlich</translation>
    </message>
    <message>
        <source>Galileo: 9 against 10</source>
        <translation>Galilei: 9 gegen 10</translation>
    </message>
    <message>
        <source>Three dice that beat each other in a ring</source>
        <translation>Drei Würfel, die sich reihum schlagen</translation>
    </message>
    <message>
        <source>To hit, by armour class</source>
        <translation>Treffen, je nach Rüstungsklasse</translation>
    </message>
    <message>
        <source>Three dice make 9 from six sets of numbers and 10 from six too, yet gamblers saw 10 more often. Count the orders on the left as Galileo did: 25 against 27.</source>
        <translation>Drei Würfel ergeben 9 wie 10 aus je sechs Kombinationen, doch Spieler sahen die 10 öfter. Zähle links die Reihenfolgen wie Galilei: 25 gegen 27.</translation>
    </message>
    <message>
        <source>These oddly numbered dice give every total exactly as often as two ordinary ones. Move the target, and count the lit squares in both grids.</source>
        <translation>Diese seltsam beschrifteten Würfel ergeben jede Summe genauso oft wie zwei gewöhnliche. Verschiebe das Ziel und zähle die farbigen Felder in beiden Gittern.</translation>
    </message>
    <message>
        <source>The gambler’s fallacy</source>
        <translation>Der Spielerfehlschluss</translation>
    </message>
    <message>
        <source>After ten rolls without a six, one feels due. Roll a million times and read the table on the left: after any run of misses, a six still comes one time in six.</source>
        <translation>Nach zehn Würfen ohne Sechs scheint eine fällig. Würfle eine Million Mal und lies die Tabelle links: Nach jeder Pechsträhne kommt die Sechs wieder in einem von sechs Fällen.</translation>
    </message>
    <message>
        <source>The Chevalier de Méré</source>
        <translation>Der Chevalier de Méré</translation>
    </message>
    <message>
        <source>De Méré bet on a double six within 24 rolls, reckoning 24 × 1/36, and lost money. The curve stays just below one half: move Rolls to 25 and the bet turns.</source>
        <translation>De Méré wettete auf einen Sechserpasch in 24 Würfen, rechnete 24 × 1/36 und verlor Geld. Die Kurve bleibt knapp unter der Hälfte: Mit 25 Würfen kippt die Wette.</translation>
    </message>
    <message>
        <source>Craps: the pass line</source>
        <translation>Craps: die Pass Line</translation>
    </message>
    <message>
        <source>All three dice have the same mean. Yet the first beats the second, the second the third, and the third the first, each five times in nine.</source>
        <translation>Alle drei Würfel haben denselben Mittelwert. Trotzdem schlägt der erste den zweiten, der zweite den dritten und der dritte den ersten, jeweils in fünf von neun Fällen.</translation>
    </message>
    <message>
        <source>Successes, by the size of the pool</source>
        <translation>Erfolge, je nach Größe des Pools</translation>
    </message>
    <message>
        <source>A first 7 or 11 wins, a 2, 3 or 12 loses, and any other total must come again before a 7 does. The bar for “yes” is the win: 244 games in 495, and the small gap to one half is the house’s edge.</source>
        <translation>Eine 7 oder 11 im ersten Wurf gewinnt, 2, 3 oder 12 verliert, und jede andere Summe muss vor einer 7 wiederkommen. Der Balken „ja“ ist der Gewinn: 244 von 495 Spielen, und was zur Hälfte fehlt, ist der Vorteil der Bank.</translation>
    </message>
</context>
<context>
    <name>DiceInputs</name>
    <message>
        <source>The number of dice</source>
        <translation>Die Zahl der Würfel</translation>
    </message>
    <message>
        <source>The number of sides</source>
        <translation>Die Zahl der Seiten</translation>
    </message>
    <message>
        <source>The bonus</source>
        <translation>Der Bonus</translation>
    </message>
    <message>
        <source>The number of rolls</source>
        <translation>Die Zahl der Würfe</translation>
    </message>
    <message>
        <source>The limit on explosions</source>
        <translation>Das Explosionslimit</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>Der Wert</translation>
    </message>
</context>
<context>
    <name>DiceText</name>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The dialect of dice notation that is not Roll20&apos;s.</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source> vs </source>
        <extracomment>Stands between the names of compared formulas.</extracomment>
        <translation> vs. </translation>
    </message>
    <message>
        <source>certain</source>
        <translation>sicher</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>unmöglich</translation>
    </message>
    <message>
        <source>misses %1</source>
        <extracomment>%1 is &quot;1 in 36&quot; or &quot;about 1 in 38.3&quot;.</extracomment>
        <translation>scheitert bei %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>“yes”</source>
        <extracomment>What a formula such as d20 &gt;= 15 gives when it holds.</extracomment>
        <translation>„ja“</translation>
    </message>
</context>
<context>
    <name>DistributionText</name>
    <message>
        <source>Mean ± standard deviation</source>
        <translation>Mittelwert ± Standardabweichung</translation>
    </message>
    <message>
        <source>Chance of %1 in one roll</source>
        <translation>Chance auf %1 in einem Wurf</translation>
    </message>
    <message>
        <source>Chance in one roll</source>
        <translation>Chance in einem Wurf</translation>
    </message>
    <message>
        <source>Bars: at least each total</source>
        <translation>Balken: mindestens</translation>
    </message>
    <message>
        <source>Bars: at most each total</source>
        <translation>Balken: höchstens</translation>
    </message>
    <message>
        <source>%1 in one roll</source>
        <extracomment>%1 is &quot;exactly 7&quot; or the like.</extracomment>
        <translation>%1 in einem Wurf</translation>
    </message>
    <message>
        <source>mean %1 ± %2</source>
        <translation>Ø %1 ± %2</translation>
    </message>
    <message>
        <source>at least 9 in 10 rolls give %1</source>
        <extracomment>%1 is a range such as &quot;8 to 13&quot;.</extracomment>
        <translation>mindestens 9 von 10 Würfen ergeben %1</translation>
    </message>
    <message>
        <source>on average, with a standard deviation of %1</source>
        <translation>im Mittel, bei einer Standardabweichung von %1</translation>
    </message>
    <message>
        <source>Mean %1, deviation %2</source>
        <translation>Mittel %1, Standardabw. %2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Ways of %1</source>
        <extracomment>Heads the column of the ways to roll each total, out of %1 ways in all.</extracomment>
        <translation>Möglichk. von %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Middle 50%</source>
        <translation>Mittlere 50&#xa0;%</translation>
    </message>
    <message>
        <source>Middle 90%</source>
        <translation>Mittlere 90&#xa0;%</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>%1 (+%2 tied)</source>
        <extracomment>The likeliest total, and how many others are just as likely.</extracomment>
        <translation>%1 (+%2 gleichauf)</translation>
    </message>
    <message>
        <source>beats %1</source>
        <extracomment>Heads the column of the chances to roll higher than the formula %1.</extracomment>
        <translation>schlägt %1</translation>
    </message>
    <message>
        <source>the same odds</source>
        <translation>gleiche Chancen</translation>
    </message>
    <message>
        <source>%1 (tie %2)</source>
        <translation>%1 (gleich %2)</translation>
    </message>
    <message>
        <source>Both have exactly the same odds of every total.</source>
        <translation>Beide haben für jedes Ergebnis genau dieselbe Chance.</translation>
    </message>
    <message>
        <source>Rolled against each other, the first wins %1, ties %2 and loses %3.</source>
        <translation>Im direkten Vergleich gewinnt die erste Formel zu %1, ist zu %2 gleichauf und verliert zu %3.</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>An experiment holds up to ten million rolls. Start again for more.</source>
        <translation>Ein Experiment fasst bis zu zehn Millionen Würfe. Für weitere fang neu an.</translation>
    </message>
</context>
<context>
    <name>ExperimentCharts</name>
    <message>
        <source>Share of each total in the rolls</source>
        <translation>Anteil jedes Ergebnisses an den Würfen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Times rolled</source>
        <translation>Gewürfelt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Exakte Chance</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>ExperimentText</name>
    <message>
        <source>%1: not rolled yet</source>
        <extracomment>%1 is a question such as &quot;exactly 7&quot;.</extracomment>
        <translation>%1: noch nicht gewürfelt</translation>
    </message>
    <message>
        <source>the exact chance is %1</source>
        <translation>die exakte Chance ist %1</translation>
    </message>
    <message>
        <source>▮ rolled   ━ exact</source>
        <extracomment>The bars of a chart, and the short lines across them.</extracomment>
        <translation>▮ gewürfelt   ━ exakt</translation>
    </message>
    <message>
        <source>Share of hits as the rolls add up</source>
        <translation>Trefferanteil im Lauf der Würfe</translation>
    </message>
    <message>
        <source>━ exact   shaded: ± 2 standard deviations</source>
        <translation>━ exakt   Band: ± 2 Standardabweichungen</translation>
    </message>
    <message>
        <source>%1 of %2 rolls: %3</source>
        <translation>%1 von %2 Würfen: %3</translation>
    </message>
    <message>
        <source>After missing</source>
        <extracomment>Three columns: the run of misses, how often it happened, and how often a hit came next.</extracomment>
        <translation>Nach Fehlwürfen</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Then a hit</source>
        <translation>Dann Treffer</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einem</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 in Folge</translation>
    </message>
    <message>
        <source>Of %1 series of %2 rolls, %3 had a hit. The exact chance is %4.</source>
        <translation>Von %1 Serien zu %2 Würfen hatten %3 einen Treffer. Die exakte Chance ist %4.</translation>
    </message>
    <message>
        <source>%2 of %3 rolls gave %1</source>
        <extracomment>As in &quot;160 of 1,000 rolls gave exactly 7&quot;.</extracomment>
        <translation>%1 bei %2 von %3 Würfen</translation>
    </message>
    <message>
        <source>In a series of %1 rolls, the exact chance of a hit is %2.</source>
        <translation>In einer Serie von %1 Würfen liegt die exakte Chance auf einen Treffer bei %2.</translation>
    </message>
</context>
<context>
    <name>FileExport</name>
    <message>
        <source>Export the table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Bilder (*.png)</translation>
    </message>
    <message>
        <source>Drawings (*.svg)</source>
        <translation>Zeichnungen (*.svg)</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Your score after each round</source>
        <translation>Dein Stand nach jeder Runde</translation>
    </message>
    <message>
        <source>Draws so far: %1</source>
        <translation>Bisherige Ziehungen: %1</translation>
    </message>
    <message>
        <source>%1 came up in %2 of %3 draws.</source>
        <translation>Die %1 kam in %2 von %3 Ziehungen.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>Round %1: you bid first. Pick a number.</source>
        <translation>Runde %1: Du tippst zuerst. Wähle eine Zahl.</translation>
    </message>
    <message>
        <source>Round %1: the house bid %2. Your bid?</source>
        <translation>Runde %1: Die Bank tippt %2. Und du?</translation>
    </message>
    <message>
        <source>You bid %1, the house %2.</source>
        <translation>Du tippst auf %1, die Bank auf %2.</translation>
    </message>
    <message>
        <source>You bid %1, the house %2. Spin the wheel!</source>
        <translation>Du tippst auf %1, die Bank auf %2. Dreh das Rad!</translation>
    </message>
    <message>
        <source>%1 drawn: you win %2.</source>
        <translation>Die %1: Du gewinnst %2.</translation>
    </message>
    <message>
        <source>%1 drawn: you lose %2.</source>
        <translation>Die %1: Du verlierst %2.</translation>
    </message>
    <message>
        <source>An exact hit! The house was %1 away.</source>
        <translation>Volltreffer! Die Bank lag um %1 daneben.</translation>
    </message>
    <message>
        <source>The house hit it exactly. You were %1 away.</source>
        <translation>Volltreffer der Bank. Du lagst um %1 daneben.</translation>
    </message>
    <message>
        <source>Both were %1 away, and a tie is yours.</source>
        <translation>Beide um %1 daneben: Der Gleichstand geht an dich.</translation>
    </message>
    <message>
        <source>You were %1 away, the house %2.</source>
        <translation>Dein Abstand: %1, die Bank: %2.</translation>
    </message>
    <message>
        <source>You leave even: nobody owes anything.</source>
        <translation>Ihr seid quitt: Niemand schuldet etwas.</translation>
    </message>
    <message>
        <source>You receive %1 points.</source>
        <translation>Du bekommst %1 Punkte.</translation>
    </message>
    <message>
        <source>You owe the house %1 points.</source>
        <translation>Du schuldest der Bank %1 Punkte.</translation>
    </message>
    <message>
        <source>A bid of %1 is worth %2 points on average (exactly %3).</source>
        <translation>Ein Tipp auf %1 bringt im Schnitt %2 Punkte (genau %3).</translation>
    </message>
    <message>
        <source>Against the house&apos;s %1 it wins on: %2.</source>
        <translation>Gegen die %1 der Bank gewinnt er bei: %2.</translation>
    </message>
    <message>
        <source>Whatever the house bids, it wins on: %1.</source>
        <translation>Egal, was die Bank tippt, er gewinnt bei: %1.</translation>
    </message>
    <message>
        <source>Against most bids it also wins on: %1.</source>
        <translation>Gegen die meisten Tipps gewinnt er auch bei: %1.</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Spin, or skip to the end of the spin</source>
        <translation>Drehen, oder gleich zum Ergebnis springen</translation>
    </message>
    <message>
        <source>Click a number to bid on it, then spin. The bid nearer to the drawn number wins 10 points, or 100 for an exact hit, and a tie is yours. Distance is counted around the small ring, not on the wheel.</source>
        <translation>Klick auf eine Zahl, um auf sie zu tippen, und dreh dann. Wer näher an der gezogenen Zahl liegt, gewinnt 10 Punkte, bei einem Volltreffer 100. Ein Gleichstand geht an dich. Der Abstand zählt auf dem kleinen Ring, nicht auf dem Rad.</translation>
    </message>
    <message>
        <source>Options has the coach, a sharper house, and the hidden wheel, whose bias you must learn from the draws. “Open the game!” shows the true weights.</source>
        <translation>Unter „Optionen“ findest du den Coach, eine gewieftere Bank und das verdeckte Rad, dessen Gewichte du aus den Ziehungen erraten musst. „Aufdecken!“ zeigt die wahren Gewichte.</translation>
    </message>
    <message>
        <source>Bid on the number that you type</source>
        <translation>Auf die eingegebene Zahl tippen</translation>
    </message>
    <message>
        <source>Close the opened game</source>
        <translation>Vom aufgedeckten Rad zurück zum Spiel</translation>
    </message>
    <message>
        <source>Type or paste your own entries, and spin. Options draws several winners at once, removes them automatically and sets the colours.</source>
        <translation>Gib eigene Einträge ein oder füg sie ein, und dreh. Unter „Optionen“ kannst du mehrere Gewinner auf einmal ziehen, sie automatisch entfernen und die Farben wählen.</translation>
    </message>
    <message>
        <source>Paste a list. One name a line makes a new wheel at once</source>
        <translation>Eine Liste einfügen. Ein Name pro Zeile ergibt sofort ein neues Rad</translation>
    </message>
    <message>
        <source>Paste with a preview, to add to this wheel</source>
        <translation>Mit Vorschau einfügen, um dieses Rad zu ergänzen</translation>
    </message>
    <message>
        <source>Lines of a list</source>
        <translation>Zeilen einer Liste</translation>
    </message>
    <message>
        <source>Wolves; 3</source>
        <translation>Wölfe; 3</translation>
    </message>
    <message>
        <source>A weight, as in a spreadsheet</source>
        <translation>Ein Gewicht, wie in einer Tabelle</translation>
    </message>
    <message>
        <source>Wolves 50%    Wolves x3</source>
        <translation>Wölfe 50%    Wölfe x3</translation>
    </message>
    <message>
        <source>A chance, or so many tickets</source>
        <translation>Eine Chance, oder so viele Lose</translation>
    </message>
    <message>
        <source>1-3 Wolves</source>
        <translation>1-3 Wölfe</translation>
    </message>
    <message>
        <source>Faces of a die. Name any dice, such as 2d6, in the first line</source>
        <translation>Augenzahlen. Die Würfel, etwa 2W6, nennst du in der ersten Zeile</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Stop a long calculation</source>
        <translation>Eine lange Berechnung abbrechen</translation>
    </message>
    <message>
        <source>In the histogram: zoom, move, reset. The mouse wheel zooms too</source>
        <translation>Im Histogramm: zoomen, verschieben, zurücksetzen. Auch das Mausrad zoomt</translation>
    </message>
    <message>
        <source>Save by name, export the table, copy the table</source>
        <translation>Unter einem Namen speichern, Tabelle exportieren, Tabelle kopieren</translation>
    </message>
    <message>
        <source>Move the sliders or type a formula. The first chart has the chance of each total, and the second that of at least one hit in several rolls. A click on a bar sets the target.</source>
        <translation>Zieh an den Reglern oder tipp eine Formel. Das erste Diagramm zeigt die Chance jeder Summe, das zweite die auf mindestens einen Treffer in mehreren Würfen. Ein Klick auf einen Balken setzt das Ziel.</translation>
    </message>
    <message>
        <source>Roll the formula once or a million times. The bars are what was rolled, and the short lines the exact chances. Below, the share of hits closes in on the chance.</source>
        <translation>Würfle die Formel einmal oder eine Million Mal. Die Balken zeigen das Gewürfelte, die kurzen Striche die exakten Chancen. Darunter nähert sich der Anteil der Treffer der Chance.</translation>
    </message>
    <message>
        <source>Write a name in place of a number, as in d20+7 &gt;= ac or (n)d6, and choose its range. The curve is the chance or the mean for each value.</source>
        <translation>Schreib einen Namen statt einer Zahl, etwa W20+7 &gt;= rk oder (n)W6, und wähl seinen Bereich. Die Kurve zeigt für jeden Wert die Chance oder den Mittelwert.</translation>
    </message>
    <message>
        <source>A program asks what one formula cannot, such as who wins a throw in Risk. It runs as you type, and Examples has some to start from.</source>
        <translation>Ein Programm fragt, was eine Formel nicht kann, etwa wer bei Risiko einen Wurf gewinnt. Es läuft schon beim Tippen, und unter „Beispiele“ findest du Vorlagen.</translation>
    </message>
    <message>
        <source>In a program, after [: list the functions, go to the next argument</source>
        <translation>In einem Programm, nach [: Funktionen auflisten, zum nächsten Argument gehen</translation>
    </message>
    <message>
        <source>Pick a talent, a spell or an attribute, and the right side has its chance. Type the three dice that you rolled, or have them rolled.</source>
        <translation>Wähl ein Talent, einen Zauber oder eine Eigenschaft, und rechts steht die Chance. Gib deine drei Würfel ein oder lass würfeln.</translation>
    </message>
    <message>
        <source>Click the hero’s name for another hero, or import yours from Optolith or Helden-Software. Every change is saved by itself.</source>
        <translation>Ein Klick auf den Namen wechselt den Helden. Deinen eigenen importierst du aus Optolith oder der Helden-Software. Jede Änderung wird von selbst gespeichert.</translation>
    </message>
    <message>
        <source>Search a talent. Then type a few letters, the modifier and the three faces, each followed by Enter</source>
        <translation>Ein Talent suchen. Gib dann ein paar Buchstaben, den Modifikator und die drei Augenzahlen ein, jeweils gefolgt von Enter</translation>
    </message>
    <message>
        <source>After a check: spend a fate point, pay for a spell</source>
        <translation>Nach einer Probe: Schip einsetzen, Zauber bezahlen</translation>
    </message>
    <message>
        <source>Change the life points. Then type -7 or +1d6, and Enter</source>
        <translation>Die Lebenspunkte ändern. Dann -7 oder +1W6 tippen und Enter drücken</translation>
    </message>
    <message>
        <source>Edit the hero, open the game master&apos;s table</source>
        <translation>Den Helden bearbeiten, den Tisch öffnen</translation>
    </message>
    <message>
        <source>Add a line, open its details, pin a talent to the top</source>
        <translation>Eintrag hinzufügen, seine Details öffnen, ein Talent oben anheften</translation>
    </message>
    <message>
        <source>Make a new hero, export, print</source>
        <translation>Neuer Held, exportieren, drucken</translation>
    </message>
    <message>
        <source>Click a weapon’s value to roll it. Type your dice, or leave the field empty to have them rolled. Add a foe to see which manoeuvre pays and who will win.</source>
        <translation>Klick auf einen Wert einer Waffe, um darauf zu würfeln. Gib deine Würfel ein oder lass das Feld leer, dann würfelt Alea. Mit einem Gegner siehst du, welches Manöver sich lohnt und wer gewinnt.</translation>
    </message>
    <message>
        <source>Attack, defend, take a hit. Enter rolls, and Enter again applies the damage</source>
        <translation>Angreifen, verteidigen, einen Treffer einstecken. Enter würfelt, und noch einmal Enter trägt den Schaden ein</translation>
    </message>
    <message>
        <source>At the dice of a fight: another manoeuvre, another target</source>
        <translation>Bei den Würfeln im Kampf: anderes Manöver, anderes Ziel</translation>
    </message>
    <message>
        <source>After a roll: spend a fate point, drop the roll</source>
        <translation>Nach dem Wurf: Schicksalspunkt einsetzen, Wurf verwerfen</translation>
    </message>
    <message>
        <source>In a fight: add a foe, roll the initiative, next turn</source>
        <translation>Im Kampf: Gegner hinzufügen, Initiative würfeln, Nächster</translation>
    </message>
    <message>
        <source>The game master’s view of all heroes. Untick those who are absent, and pick a talent for the chance that all pass or that at least one does. Fight has the turns, and each hero’s chance against each foe.</source>
        <translation>Alle Helden aus der Sicht des Meisters. Nimm den Haken bei Abwesenden weg und wähl ein Talent: Du siehst die Chance, dass es allen gelingt oder wenigstens einem. Unter „Kampf“ stehen die Reihenfolge und die Chance jedes Helden gegen jeden Gegner.</translation>
    </message>
    <message>
        <source>Open or leave the table</source>
        <translation>Den Spieltisch öffnen oder verlassen</translation>
    </message>
    <message>
        <source>Open the fight</source>
        <translation>Den Kampf öffnen</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Roulette, dice, character sheet</source>
        <translation>Roulette, Würfel, Heldenbogen</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Rückgängig, wiederholen</translation>
    </message>
    <message>
        <source>Import heroes. You can also drop their files on the window</source>
        <translation>Helden importieren. Du kannst ihre Dateien auch auf das Fenster ziehen</translation>
    </message>
    <message>
        <source>Full screen and enlarged, for a projector; back again</source>
        <translation>Vollbild und vergrößert, für den Beamer; wieder zurück</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Three dice of six sides, also in German; one die of twenty</source>
        <translation>Drei sechsseitige Würfel, englisch oder deutsch; ein zwanzigseitiger</translation>
    </message>
    <message>
        <source>1 to 100; four Fate dice; tens and units from two d6</source>
        <translation>1 bis 100; vier Fate-Würfel; Zehner und Einer aus zwei W6</translation>
    </message>
    <message>
        <source>Listed faces, a range, or faces with weights</source>
        <translation>Aufgezählte Seiten, ein Bereich oder Seiten mit Gewichten</translation>
    </message>
    <message>
        <source>A rolled number of dice, or of sides</source>
        <translation>Eine gewürfelte Zahl von Würfeln oder Seiten</translation>
    </message>
    <message>
        <source>Keep, drop or count among the totals of several formulas</source>
        <translation>Ergebnisse mehrerer Formeln behalten, streichen oder zählen</translation>
    </message>
    <message>
        <source>Modifiers, from left to right</source>
        <translation>Modifikatoren, von links nach rechts</translation>
    </message>
    <message>
        <source>Keep the highest or the lowest</source>
        <translation>Die höchsten oder niedrigsten behalten</translation>
    </message>
    <message>
        <source>Drop the lowest or the highest</source>
        <translation>Die niedrigsten oder höchsten streichen</translation>
    </message>
    <message>
        <source>Explode: the top face, or any that meets the condition, adds a die</source>
        <translation>Explodieren: Die höchste Seite oder jede, die die Bedingung erfüllt, bringt einen weiteren Würfel</translation>
    </message>
    <message>
        <source>Explode into the same die; explode only once</source>
        <translation>In denselben Würfel explodieren; nur einmal explodieren</translation>
    </message>
    <message>
        <source>Re-roll once; re-roll until the condition fails</source>
        <translation>Einmal neu würfeln; neu würfeln, solange die Bedingung gilt</translation>
    </message>
    <message>
        <source>Raise or lower each die to a bound</source>
        <translation>Jeden Würfel auf eine Grenze anheben oder senken</translation>
    </message>
    <message>
        <source>Count successes; subtract the failures</source>
        <translation>Erfolge zählen; Fehlschläge abziehen</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Division rounds down. For another rounding, put ceil, round or trunc around it</source>
        <translation>Die Division rundet ab. Für eine andere Rundung setze sie in ceil, round oder trunc</translation>
    </message>
    <message>
        <source>A comparison gives 1 or 0</source>
        <translation>Ein Vergleich ergibt 1 oder 0</translation>
    </message>
    <message>
        <source>The lowest, the highest, the absolute value. Every part is its own roll</source>
        <translation>Das Kleinste, das Größte, der Betrag. Jeder Teil wird eigens gewürfelt</translation>
    </message>
    <message>
        <source>The second part if the first is true, otherwise the third</source>
        <translation>Der zweite Teil, wenn der erste wahr ist, sonst der dritte</translation>
    </message>
    <message>
        <source>The sum of separate rolls</source>
        <translation>Die Summe einzelner Würfe</translation>
    </message>
    <message>
        <source>One roll, used in several places</source>
        <translation>Ein Wurf, an mehreren Stellen verwendet</translation>
    </message>
    <message>
        <source>Any other name is a number that the Sweep page varies</source>
        <translation>Jeder andere Name ist eine Zahl, die die Seite „Variieren“ durchläuft</translation>
    </message>
    <message>
        <source>A pasted command, label or comment changes nothing</source>
        <translation>Ein eingefügter Befehl, eine Beschriftung oder ein Kommentar ändert nichts</translation>
    </message>
    <message>
        <source>The Roll20 dialect</source>
        <translation>Der Roll20-Dialekt</translation>
    </message>
    <message>
        <source>Re-rolls until, not once</source>
        <translation>Würfelt immer wieder neu, nicht nur einmal</translation>
    </message>
    <message>
        <source>Counts dice, and &gt; and &lt; include the number</source>
        <translation>Zählt Würfel; &gt; und &lt; schließen die Zahl ein</translation>
    </message>
    <message>
        <source>Programs in AnyDice&apos;s language</source>
        <translation>Programme in der Sprache von AnyDice</translation>
    </message>
    <message>
        <source>Shows the odds of a value, under a name</source>
        <translation>Zeigt die Chancen eines Werts unter einem Namen</translation>
    </message>
    <message>
        <source>A variable, a sequence, the highest die</source>
        <translation>Eine Variable, eine Folge, der höchste Würfel</translation>
    </message>
    <message>
        <source>A call. The Functions button lists those that are built in</source>
        <translation>Ein Aufruf. Der Knopf „Funktionen“ nennt die eingebauten</translation>
    </message>
    <message>
        <source>The body runs for each sum of a parameter :n, and for each roll of a parameter :s</source>
        <translation>Der Rumpf läuft für jede Summe eines Parameters :n und für jeden Wurf eines Parameters :s</translation>
    </message>
    <message>
        <source>The outputs of a loop form a curve under Means</source>
        <translation>Die Ausgaben einer Schleife bilden unter „Mittelwerte“ eine Kurve</translation>
    </message>
    <message>
        <source>Names for outcomes</source>
        <translation>Namen für Ergebnisse</translation>
    </message>
    <message>
        <source>Any formula, as a die</source>
        <translation>Jede Formel, als Würfel</translation>
    </message>
    <message>
        <source>Crazy roulette</source>
        <translation>Verrücktes Roulette</translation>
    </message>
    <message>
        <source>Just spin</source>
        <translation>Nur drehen</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Heldenbogen</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Game master’s table</source>
        <translation>Spieltisch</translation>
    </message>
    <message>
        <source>Open a program file</source>
        <translation>Programmdatei öffnen</translation>
    </message>
    <message>
        <source>Choose another hero, rest for a night</source>
        <translation>Einen anderen Helden wählen, eine Nacht rasten</translation>
    </message>
    <message>
        <source>In a fight: roll for somebody else</source>
        <translation>Im Kampf: für jemand anderen würfeln</translation>
    </message>
</context>
<context>
    <name>LatestJob</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>The calculation failed: %1</source>
        <translation>Die Berechnung ist fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>ListImport</name>
    <message>
        <source>Pasted list</source>
        <translation>Eingefügte Liste</translation>
    </message>
    <message>
        <source>column %1 (%2)</source>
        <translation>Spalte %1 (%2)</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Keep any space before the sign non-breaking.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Ways of all outcomes, as in &quot;6 of 36&quot;.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>about 1 in %1</source>
        <translation>etwa 1 von %1</translation>
    </message>
</context>
<context>
    <name>OddsCharts</name>
    <message>
        <source>Chance of each total</source>
        <translation>Chance je Ergebnis</translation>
    </message>
    <message>
        <source>Chance of at least each total</source>
        <translation>Chance auf mindestens das Ergebnis</translation>
    </message>
    <message>
        <source>Chance of at most each total</source>
        <translation>Chance auf höchstens das Ergebnis</translation>
    </message>
    <message>
        <source>Thin tails cut off. In full: %1</source>
        <translation>Dünne Ausläufer abgeschnitten. Insgesamt: %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>At least once, by number of rolls</source>
        <translation>Mindestens einmal, je nach Wurfzahl</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Chance of each number of hits</source>
        <translation>Chance je Trefferzahl</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>ProgramExamples</name>
    <message>
        <source>Damage against armour class</source>
        <translation>Schaden gegen Rüstungsklasse</translation>
    </message>
    <message>
        <source>Which weapon deals more damage?</source>
        <translation>Welche Waffe macht mehr Schaden?</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Zweihänder</translation>
    </message>
    <message>
        <source>Rapier, advantage</source>
        <translation>Rapier, Vorteil</translation>
    </message>
    <message>
        <source>Rounds to defeat a monster</source>
        <translation>Runden, bis ein Monster fällt</translation>
    </message>
    <message>
        <source>How many rounds, up to 20, does a monster with 45 hit points last?</source>
        <translation>Wie viele Runden, bis zu 20, hält ein Monster mit 45 Trefferpunkten durch?</translation>
    </message>
    <message>
        <source>Two shortswords</source>
        <translation>Zwei Kurzschwerter</translation>
    </message>
    <message>
        <source>Risk: one throw</source>
        <translation>Risiko: ein Wurf</translation>
    </message>
    <message>
        <source>Who loses armies in one throw?</source>
        <translation>Wer verliert in einem Wurf Armeen?</translation>
    </message>
    <message>
        <source>[A] dice against 2</source>
        <translation>[A] Würfel gegen 2</translation>
    </message>
    <message>
        <source>0: attacker loses two, 1: each loses one, 2: defender loses two</source>
        <translation>0: Angreifer verliert zwei, 1: jeder verliert eine, 2: Verteidiger verliert zwei</translation>
    </message>
    <message>
        <source>Risk: a whole battle</source>
        <translation>Risiko: eine ganze Schlacht</translation>
    </message>
    <message>
        <source>How often do A attacking armies take a country from D defenders?</source>
        <translation>Wie oft erobern A angreifende Armeen ein Land mit D Verteidigern?</translation>
    </message>
    <message>
        <source>[D] defenders</source>
        <translation>[D] Verteidiger</translation>
    </message>
    <message>
        <source>Yahtzee with re-rolls</source>
        <translation>Kniffel mit Nachwürfeln</translation>
    </message>
    <message>
        <source>Keep the largest set and roll the rest again. Say that the kept dice show 1.</source>
        <translation>Behalte den größten Pasch und wirf den Rest neu. Die behaltenen Würfel sollen 1 zeigen.</translation>
    </message>
    <message>
        <source>After roll [N]</source>
        <translation>Nach Wurf [N]</translation>
    </message>
    <message>
        <source>1: no pair, 2: two alike, 3: three alike, 4: four alike, 5: Yahtzee</source>
        <translation>1: kein Paar, 2: zwei gleiche, 3: drei gleiche, 4: vier gleiche, 5: Kniffel</translation>
    </message>
    <message>
        <source>Blades in the Dark</source>
        <translation>Blades in the Dark</translation>
    </message>
    <message>
        <source>The highest die counts, and two sixes are a critical. What does each die add?</source>
        <translation>Der höchste Würfel zählt, zwei Sechsen sind kritisch. Was bringt jeder weitere Würfel?</translation>
    </message>
    <message>
        <source>0: bad outcome, 1: partial success, 2: full success, 3: critical</source>
        <translation>0: Fehlschlag, 1: Teilerfolg, 2: voller Erfolg, 3: kritisch</translation>
    </message>
    <message>
        <source>Powered by the Apocalypse</source>
        <translation>Powered by the Apocalypse</translation>
    </message>
    <message>
        <source>How does a stat shift a move?</source>
        <translation>Wie verschiebt ein Attribut einen Spielzug?</translation>
    </message>
    <message>
        <source>Stat [STAT]</source>
        <translation>Attribut [STAT]</translation>
    </message>
    <message>
        <source>0: miss, 1: weak hit, 2: strong hit</source>
        <translation>0: Fehlschlag, 1: Teilerfolg, 2: voller Erfolg</translation>
    </message>
    <message>
        <source>Shadowrun glitches</source>
        <translation>Patzer in Shadowrun</translation>
    </message>
    <message>
        <source>How often do more than half of the dice show a 1?</source>
        <translation>Wie oft zeigt mehr als die Hälfte der Würfel eine 1?</translation>
    </message>
    <message>
        <source>0: critical glitch, 1: glitch, 2: no hit, 3: hit</source>
        <translation>0: kritischer Patzer, 1: Patzer, 2: kein Erfolg, 3: Erfolg</translation>
    </message>
    <message>
        <source>One-Roll Engine</source>
        <translation>One-Roll Engine</translation>
    </message>
    <message>
        <source>How wide is the widest set?</source>
        <translation>Wie breit ist der breiteste Pasch?</translation>
    </message>
    <message>
        <source>1: no set, 2: width 2, 3: width 3, 4: width 4 or more</source>
        <translation>1: kein Pasch, 2: Breite 2, 3: Breite 3, 4: Breite 4 oder mehr</translation>
    </message>
    <message>
        <source>A poker hand</source>
        <translation>Eine Pokerhand</translation>
    </message>
    <message>
        <source>What do five cards make?</source>
        <translation>Was ergeben fünf Karten?</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>Fünf Karten</translation>
    </message>
    <message>
        <source>0: high card, 1: pair, 2: two pairs, 3: three of a kind, 4: straight, 5: flush, 6: full house, 7: four of a kind, 8: straight flush</source>
        <translation>0: höchste Karte, 1: Paar, 2: zwei Paare, 3: Drilling, 4: Straße, 5: Flush, 6: Full House, 7: Vierling, 8: Straight Flush</translation>
    </message>
    <message>
        <source>Five ranks share a suit 1 time in 256</source>
        <translation>Fünf Werte haben in 1 von 256 Fällen dieselbe Farbe</translation>
    </message>
</context>
<context>
    <name>ProgramText</name>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Mittelwerte</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n outputs, exact, in %1</source>
        <comment>%n output, exact, in %1</comment>
        <translation>
            <numerusform>%n Ausgabe, exakt, in %1</numerusform>
            <numerusform>%n Ausgaben, exakt, in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of each outcome</source>
        <translation>Chance auf jedes Ergebnis</translation>
    </message>
    <message>
        <source>Chance of at least each outcome</source>
        <translation>Chance auf mindestens das Ergebnis</translation>
    </message>
    <message>
        <source>Chance of at most each outcome</source>
        <translation>Chance auf höchstens das Ergebnis</translation>
    </message>
    <message>
        <source>Chance of a 1</source>
        <translation>Chance auf eine 1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Nothing to show yet. Write a line such as: output 3d6</source>
        <translation>Noch gibt es nichts zu zeigen. Schreibe eine Zeile wie: output 3d6</translation>
    </message>
    <message>
        <source>No output has any outcome.</source>
        <translation>Keine Ausgabe hat ein Ergebnis.</translation>
    </message>
    <message>
        <source>Tick an output below to show it.</source>
        <translation>Hake unten eine Ausgabe an, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 are drawn. Untick some to see the rest.</source>
        <translation>Nur die ersten %1 von %2 sind gezeichnet. Entferne Häkchen, um den Rest zu sehen.</translation>
    </message>
    <message>
        <source>no outcomes</source>
        <translation>keine Ergebnisse</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabw.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Thin tails cut off. In full: %1</source>
        <translation>Dünne Ausläufer abgeschnitten. Insgesamt: %1</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mean %1 · deviation %2 · %3</source>
        <translation>Mittelwert %1 · Standardabw. %2 · %3</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Formula %1: %2</source>
        <translation>Formel %1: %2</translation>
    </message>
    <message>
        <source>A sweep varies one name, so write numbers for the others.</source>
        <translation>Variieren lässt sich nur ein Name. Schreibe für die anderen Zahlen.</translation>
    </message>
</context>
<context>
    <name>RepetitionText</name>
    <message>
        <source>No number of rolls is enough</source>
        <translation>Keine Zahl von Würfen reicht</translation>
    </message>
    <message>
        <source>half the time within %1 rolls</source>
        <translation>50&#xa0;% nach %1 Würfen</translation>
    </message>
    <message>
        <source>Rolls needed: %1 for 50%, %2 for 90%, %3 for 99%</source>
        <extracomment>How many rolls it takes to succeed at least once with each of these chances.</extracomment>
        <translation>Nötige Würfe: %1 für 50&#xa0;%, %2 für 90&#xa0;%, %3 für 99&#xa0;%</translation>
    </message>
    <message>
        <source>The dashed line adds the chances up. That comes close only while a hit is rare, since it counts a run with several hits more than once.</source>
        <translation>Die gestrichelte Linie addiert die Chancen. Das passt nur ungefähr, solange Treffer selten sind, denn Serien mit mehreren Treffern zählen so mehrfach.</translation>
    </message>
    <message>
        <source>The dashed line adds the chances up: %1 × %2 = %3%. That counts a run with several hits more than once; the true chance is %4.</source>
        <translation>Die gestrichelte Linie addiert die Chancen: %1 × %2 = %3&#xa0;%. So zählen Serien mit mehreren Treffern mehrfach; die wahre Chance ist %4.</translation>
    </message>
    <message numerus="yes">
        <source>hits to expect in %n rolls</source>
        <comment>hits to expect in %n roll</comment>
        <extracomment>Follows the mean number of hits.</extracomment>
        <translation>
            <numerusform>Treffer sind in %n Wurf zu erwarten</numerusform>
            <numerusform>Treffer sind in %n Würfen zu erwarten</numerusform>
        </translation>
    </message>
    <message>
        <source>no hit at all: %1</source>
        <translation>gar kein Treffer: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <comment>%n hit</comment>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: exactly %2, at least %3</source>
        <translation>%1: genau %2, mindestens %3</translation>
    </message>
    <message numerus="yes">
        <source>at least once in %n rolls</source>
        <comment>at least once in %n roll</comment>
        <translation>
            <numerusform>mindestens einmal in %n Wurf</numerusform>
            <numerusform>mindestens einmal in %n Würfen</numerusform>
        </translation>
    </message>
    <message>
        <source>roll is enough for a hit, 99 times in 100 or more</source>
        <translation>Wurf genügt für einen Treffer, zu 99&#xa0;% oder mehr</translation>
    </message>
    <message>
        <source>rolls for a %1 chance of at least one hit</source>
        <extracomment>Follows a number of rolls. %1 is 50%, 90% or 99%.</extracomment>
        <translation>Würfe, um zu %1 mindestens einmal zu treffen</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>%1 is a number of rolls, and %2 a chance.</extracomment>
        <translation>%1 für %2</translation>
    </message>
</context>
<context>
    <name>Spreadsheet</name>
    <message>
        <source>Total</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Chance in one roll</source>
        <translation>Chance in einem Wurf</translation>
    </message>
    <message>
        <source>Times rolled</source>
        <translation>Gewürfelt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Exakte Chance</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: The spare copy cannot be opened. %2</source>
        <translation>%1: Die Sicherungskopie lässt sich nicht öffnen. %2</translation>
    </message>
    <message>
        <source>Your saved formulas</source>
        <translation>Deine gespeicherten Formeln</translation>
    </message>
    <message>
        <source>Your roulette game</source>
        <translation>Dein Roulettespiel</translation>
    </message>
    <message>
        <source>Your wheels</source>
        <translation>Deine Räder</translation>
    </message>
    <message>
        <source>Hero “%1”</source>
        <translation>Held „%1“</translation>
    </message>
    <message>
        <source>The fight</source>
        <translation>Der Kampf</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Dein Programm</translation>
    </message>
    <message>
        <source>Your saved programs</source>
        <translation>Deine gespeicherten Programme</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>A sweep takes up to %1 values, and this range has %2.</source>
        <translation>Eine Reihe fasst bis zu %1 Werte, dieser Bereich hat aber %2.</translation>
    </message>
    <message>
        <source>With %1 = %2: %3</source>
        <translation>Bei %1 = %2: %3</translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message>
        <source>Chance of %1</source>
        <extracomment>%1 is &quot;at least 3&quot;, &quot;yes&quot; or the like.</extracomment>
        <translation>Chance auf %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>As in &quot;Chance of at least 3 with n = 5&quot;.</extracomment>
        <translation>%1 bei %2</translation>
    </message>
    <message numerus="yes">
        <source>%n points are left out.</source>
        <comment>%n point is left out.</comment>
        <translation>
            <numerusform>%n Punkt fehlt.</numerusform>
            <numerusform>%n Punkte fehlen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrialCharts</name>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>%1 draws: %2 of %3 numbers lie in their band</source>
        <translation>%1 Ziehungen: %2 von %3 Zahlen im Streuband</translation>
    </message>
    <message>
        <source>The frequency of %1 closes in on %2</source>
        <translation>Die Häufigkeit der %1 nähert sich %2</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>%1 has a probability of %2.</source>
        <translation>Die %1 hat eine Wahrscheinlichkeit von %2.</translation>
    </message>
    <message>
        <source>It came up in %1 draws: %2.</source>
        <translation>Sie kam in %1 Ziehungen: %2.</translation>
    </message>
    <message>
        <source>In %1 of 100 trials its count is from %2 to %3.</source>
        <translation>In %1 von 100 Testläufen kommt sie %2- bis %3-mal.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Bei dir</translation>
    </message>
    <message>
        <source>%1% band</source>
        <translation>%1-%-Band</translation>
    </message>
</context>
<context>
    <name>WheelTables</name>
    <message>
        <source>No.</source>
        <extracomment>The headings of the history: which draw it was, who won it, and when.</extracomment>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewinner</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
</context>
<context>
    <name>WorkedSum</name>
    <message>
        <source>%1: yes</source>
        <translation>%1: ja</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: nein</translation>
    </message>
</context>
<context>
    <name>alea::app::BidModel</name>
    <message>
        <source>%1, your bid</source>
        <translation>%1, dein Tipp</translation>
    </message>
    <message>
        <source>%1, the house&apos;s bid</source>
        <translation>%1, Tipp der Bank</translation>
    </message>
</context>
<context>
    <name>alea::app::ChanceSheet</name>
    <message>
        <source>Basic rules. The chance to pass, without temporary changes.</source>
        <translation>Einfache Regeln. Die Erfolgschance, ohne temporäre Änderungen.</translation>
    </message>
    <message>
        <source>%1. The chance to pass at each modifier, with traits and encumbrance %2, without specialisations, conditions and temporary changes.</source>
        <translation>%1. Die Erfolgschance je Modifikator, mit Vor- und Nachteilen und BE %2, ohne Spezialisierungen, Zustände und temporäre Änderungen.</translation>
    </message>
    <message>
        <source>Depends on the attributes picked</source>
        <translation>Je nach gewählten Eigenschaften</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Liturgies</source>
        <translation>Liturgien</translation>
    </message>
</context>
<context>
    <name>alea::app::ChanceText</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Fail</source>
        <extracomment>The bar of failed checks in a chart. It must be very short.</extracomment>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>Critical</source>
        <extracomment>The bars of a chart. They must be very short.</extracomment>
        <translation>Krit.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Botch</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Success by then</source>
        <translation>Erfolg bis dahin</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Chance at each modifier (%1)</source>
        <extracomment>%1 is &quot;+ is easier&quot; or &quot;+ is harder&quot;.</extracomment>
        <translation>Chance je Modifikator (%1)</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>Success by try</source>
        <translation>Erfolg bis Versuch</translation>
    </message>
</context>
<context>
    <name>alea::app::CheckForm</name>
    <message>
        <source>Change trait</source>
        <translation>Vor- oder Nachteil ändern</translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation>Kosten ändern</translation>
    </message>
    <message>
        <source>Start check again</source>
        <translation>Probe neu beginnen</translation>
    </message>
</context>
<context>
    <name>alea::app::CheckRollText</name>
    <message>
        <source>Three 1s: a triple critical.</source>
        <translation>Dreifach-1: ein spektakulärer Erfolg.</translation>
    </message>
    <message>
        <source>Two 1s always pass.</source>
        <translation>Eine Doppel-1 gelingt immer.</translation>
    </message>
    <message>
        <source>All three dice: a triple botch.</source>
        <translation>Alle drei Würfel: ein Dreifachpatzer.</translation>
    </message>
    <message>
        <source>With this trait a 19 counts as a 20, and two 20s always fail.</source>
        <translation>Mit diesem Nachteil zählt eine 19 als 20, und eine Doppel-20 misslingt immer.</translation>
    </message>
    <message>
        <source>Two 20s always fail.</source>
        <translation>Eine Doppel-20 misslingt immer.</translation>
    </message>
    <message>
        <source>By routine: half the FW, and no roll.</source>
        <translation>Routineprobe: halber FW, kein Wurf.</translation>
    </message>
    <message>
        <source>A check that cannot be tried is a failure.</source>
        <translation>Eine unmögliche Probe gilt als misslungen.</translation>
    </message>
    <message>
        <source>A 1 always passes.</source>
        <translation>Eine 1 gelingt immer.</translation>
    </message>
    <message>
        <source>A 20 always fails.</source>
        <translation>Eine 20 misslingt immer.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <extracomment>%1 is the hero&apos;s own verdict in an opposed check, such as &quot;Passed, QS 2&quot;.</extracomment>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Niederlage: %1</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Gleichstand: %1</translation>
    </message>
    <message>
        <source>A fate point is spent.</source>
        <translation>Ein Schip ist eingesetzt.</translation>
    </message>
    <message>
        <source>The opponent cannot try, and fails.</source>
        <translation>Der Gegner kann die Probe nicht ablegen und scheitert.</translation>
    </message>
    <message>
        <source>The opponent rolled %1 against %2: %3.</source>
        <extracomment>Such as &quot;The opponent rolled 3 17 14 against 12/13/14: Passed, QS 1.&quot;</extracomment>
        <translation>Der Gegner würfelt %1 auf %2: %3.</translation>
    </message>
    <message>
        <source>costs %1</source>
        <extracomment>The points that a die takes from the talent value.</extracomment>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>confirms it</source>
        <extracomment>The second die of an attribute check decides on a critical or a botch.</extracomment>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>does not confirm it</source>
        <translation>nicht bestätigt</translation>
    </message>
    <message>
        <source>was %1</source>
        <extracomment>A die&apos;s face before its re-roll, or the worse face of the re-roll that aptitude drops.</extracomment>
        <translation>vorher %1</translation>
    </message>
    <message>
        <source>Aptitude: re-roll one die for free, and the lower face counts.</source>
        <translation>Begabung: Würfle einen Würfel kostenlos neu; die niedrigere Zahl zählt.</translation>
    </message>
    <message>
        <source>Incompetent: the best die must be re-rolled, and the new face stands.</source>
        <translation>Unfähig: Der beste Würfel muss neu gewürfelt werden; die neue Zahl gilt.</translation>
    </message>
    <message>
        <source>A fate point buys one re-roll, and the new faces stand.</source>
        <translation>Ein Schicksalspunkt erlaubt einen neuen Wurf, der dann gilt.</translation>
    </message>
    <message>
        <source>A fate point raises this to QS %1.</source>
        <translation>Ein Schicksalspunkt erhöht auf QS %1.</translation>
    </message>
    <message>
        <source>%1 to win</source>
        <translation>%1 Sieg</translation>
    </message>
    <message>
        <source>%1 to pass</source>
        <translation>%1 Erfolg</translation>
    </message>
    <message numerus="yes">
        <source>Failed, %1 short</source>
        <comment>Failed, %1 short</comment>
        <extracomment>%1 is the points that were missing, such as &quot;5 FP&quot;.</extracomment>
        <translation>
            <numerusform>Misslungen (%1 fehlt)</numerusform>
            <numerusform>Misslungen (%1 fehlen)</numerusform>
        </translation>
    </message>
    <message>
        <source>The dice cost %1, and you had %2.</source>
        <extracomment>Such as &quot;The dice cost 12 FP, and you had 7.&quot;</extracomment>
        <translation>Die Würfel kosten %1, du hattest %2.</translation>
    </message>
    <message>
        <source>%1 left of %2.</source>
        <extracomment>Such as &quot;7 FP left of 9.&quot;</extracomment>
        <translation>%1 übrig von %2.</translation>
    </message>
    <message>
        <source>A pass gives at least 1 %1.</source>
        <extracomment>%1 is TaP* or ZfP*, and %2 is TaW or ZfW.</extracomment>
        <translation>Gelungen heißt mindestens 1 %1.</translation>
    </message>
    <message>
        <source>%1 never exceed the %2.</source>
        <translation>Mehr %1 als %2 gibt es nicht.</translation>
    </message>
    <message>
        <source>The d6 adds %1.</source>
        <extracomment>%1 is such as &quot;4 FP&quot;.</extracomment>
        <translation>Der W6 bringt %1 dazu.</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>A critical adds a d6 to the points left.</source>
        <translation>Ein kritischer Erfolg bringt 1W6 FP dazu.</translation>
    </message>
    <message>
        <source>%1: re-roll %2</source>
        <extracomment>%1 is the chance after a re-roll, and %2 the faces to roll again, such as &quot;18, 17&quot;.</extracomment>
        <translation>%1: %2 neu</translation>
    </message>
    <message>
        <source>%1: re-roll all</source>
        <translation>%1: alle neu</translation>
    </message>
    <message>
        <source>%1: die %2</source>
        <extracomment>%1 is the chance after a re-roll, and %2 the places of the dice: &quot;1+3&quot;. Keep it short.</extracomment>
        <translation>%1: Würfel %2</translation>
    </message>
    <message>
        <source>%1: dice %2</source>
        <translation>%1: Würfel %2</translation>
    </message>
</context>
<context>
    <name>alea::app::CheckRoller</name>
    <message>
        <source>Add a critical&apos;s points</source>
        <translation>Kritischen Erfolg auswürfeln</translation>
    </message>
    <message>
        <source>Use aptitude</source>
        <translation>Begabung nutzen</translation>
    </message>
    <message>
        <source>Spend fate point</source>
        <translation>Schip einsetzen</translation>
    </message>
    <message>
        <source>Pay cost</source>
        <translation>Kosten bezahlen</translation>
    </message>
    <message>
        <source>Make check</source>
        <translation>Probe ablegen</translation>
    </message>
</context>
<context>
    <name>alea::app::CheckText</name>
    <message>
        <source>Encumbrance</source>
        <translation>Belastung</translation>
    </message>
    <message>
        <source>Pain</source>
        <translation>Schmerz</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Verwirrung</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Furcht</translation>
    </message>
    <message>
        <source>Paralysis</source>
        <translation>Paralyse</translation>
    </message>
    <message>
        <source>Rapture</source>
        <extracomment>The condition Entrückung of DSA 5.</extracomment>
        <translation>Entrückung</translation>
    </message>
    <message>
        <source>Stupor</source>
        <extracomment>The condition Betäubung of DSA 5.</extracomment>
        <translation>Betäubung</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>A talent&apos;s value.</extracomment>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Points left</source>
        <translation>Punkte übrig</translation>
    </message>
    <message numerus="yes">
        <source>%n points left</source>
        <comment>%n point left</comment>
        <translation>
            <numerusform>%n Punkt übrig</numerusform>
            <numerusform>%n Punkte übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>+ is easier</source>
        <translation>+ ist Erleichterung</translation>
    </message>
    <message>
        <source>+ is harder</source>
        <translation>+ ist Erschwernis</translation>
    </message>
    <message>
        <source>easier</source>
        <translation>Erleichterung</translation>
    </message>
    <message>
        <source>harder</source>
        <translation>Erschwernis</translation>
    </message>
    <message>
        <source>Botch</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>Critical success</source>
        <translation>Kritischer Erfolg</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Gelungen</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <comment>%n point</comment>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes over</source>
        <extracomment>The verdict on a bad trait (Schlechte Eigenschaft).</extracomment>
        <translation>Sie gewinnt die Oberhand</translation>
    </message>
    <message>
        <source>Kept in check</source>
        <translation>Beherrscht</translation>
    </message>
    <message>
        <source>%1, critical</source>
        <extracomment>A critical success in a narrow column; %1 is such as &quot;QS 3&quot;.</extracomment>
        <translation>%1, kritisch</translation>
    </message>
</context>
<context>
    <name>alea::app::CombatText</name>
    <message>
        <source>%1d%2</source>
        <extracomment>Dice, as in 2d6.</extracomment>
        <translation>%1W%2</translation>
    </message>
    <message>
        <source>No manoeuvre</source>
        <translation>Kein Manöver</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Parade</translation>
    </message>
    <message>
        <source>Shield parry</source>
        <translation>Schildparade</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message numerus="yes">
        <source>%n wounds</source>
        <comment>%n wound</comment>
        <translation>
            <numerusform>%n Wunde</numerusform>
            <numerusform>%n Wunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Kampfunfähig</translation>
    </message>
    <message>
        <source>Botched</source>
        <translation>Gepatzt</translation>
    </message>
    <message>
        <source>No attack</source>
        <translation>Kein Angriff</translation>
    </message>
    <message numerus="yes">
        <source>%n defences</source>
        <comment>%n defence</comment>
        <translation>
            <numerusform>%n× verteidigt</numerusform>
            <numerusform>%n× verteidigt</numerusform>
        </translation>
    </message>
    <message>
        <source>Next roll %1 harder</source>
        <translation>Nächste Probe +%1</translation>
    </message>
    <message>
        <source>Defence +4</source>
        <translation>Verteidigung +4</translation>
    </message>
    <message>
        <source>Ignores conditions</source>
        <translation>Ignoriert Zustände</translation>
    </message>
    <message>
        <source>No armour</source>
        <translation>Keine Rüstung</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces of armour</source>
        <comment>%n piece of armour</comment>
        <translation>
            <numerusform>%n Rüstungsteil</numerusform>
            <numerusform>%n Rüstungsteile</numerusform>
        </translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
</context>
<context>
    <name>alea::app::EntriesModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Heads the ticks of the entries that have won.</extracomment>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>absent</source>
        <extracomment>Why an entry is off the wheel.</extracomment>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>has won</source>
        <translation>gezogen</translation>
    </message>
</context>
<context>
    <name>alea::app::EntryWords</name>
    <message>
        <source>rules: %1</source>
        <extracomment>Beside a derived value that the player has overridden.</extracomment>
        <translation>nach Regeln: %1</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>It counts while it is ticked.</source>
        <translation>Zählt, solange der Haken gesetzt ist.</translation>
    </message>
    <message>
        <source>Free check</source>
        <translation>Freie Probe</translation>
    </message>
    <message>
        <source>A check on values that you type, with no hero</source>
        <translation>Eine Probe auf eingegebene Werte, ohne Helden</translation>
    </message>
    <message>
        <source>Click the number, and type -7, +3 or a new one.</source>
        <translation>Klicke auf die Zahl und tippe -7, +3 oder eine neue.</translation>
    </message>
</context>
<context>
    <name>alea::app::FactText</name>
    <message>
        <source>Species</source>
        <translation>Spezies</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Kultur</translation>
    </message>
    <message>
        <source>Profession</source>
        <translation>Profession</translation>
    </message>
    <message>
        <source>Adventure points</source>
        <translation>Abenteuerpunkte</translation>
    </message>
    <message>
        <source>Of them unspent</source>
        <extracomment>Adventure points that are not spent yet.</extracomment>
        <translation>Davon frei</translation>
    </message>
    <message>
        <source>Social status</source>
        <translation>Sozialstatus</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Haare</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
</context>
<context>
    <name>alea::app::FightController</name>
    <message>
        <source>Add foes</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Edit foe</source>
        <translation>Gegner bearbeiten</translation>
    </message>
    <message>
        <source>Remove foe</source>
        <translation>Gegner entfernen</translation>
    </message>
    <message>
        <source>Forget foe</source>
        <translation>Gegner vergessen</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Kampf beenden</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>Regeln wechseln</translation>
    </message>
    <message>
        <source>Change points</source>
        <translation>Punkte ändern</translation>
    </message>
    <message>
        <source>Apply damage</source>
        <translation>Schaden eintragen</translation>
    </message>
    <message>
        <source>Spend a fate point</source>
        <translation>Schicksalspunkt einsetzen</translation>
    </message>
</context>
<context>
    <name>alea::app::HeroEditor</name>
    <message>
        <source>New hero</source>
        <translation>Neuer Held</translation>
    </message>
    <message>
        <source>Duplicate hero</source>
        <translation>Held duplizieren</translation>
    </message>
    <message>
        <source>Rename hero</source>
        <translation>Held umbenennen</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>Regeln wechseln</translation>
    </message>
    <message>
        <source>Change attribute</source>
        <translation>Eigenschaft ändern</translation>
    </message>
    <message>
        <source>Temporary change</source>
        <translation>Temporäre Änderung</translation>
    </message>
    <message>
        <source>Clear temporary changes</source>
        <translation>Temporäre Änderungen leeren</translation>
    </message>
    <message>
        <source>Change conditions</source>
        <translation>Zustände ändern</translation>
    </message>
    <message>
        <source>Add talent</source>
        <translation>Talent hinzufügen</translation>
    </message>
    <message>
        <source>Edit talent</source>
        <translation>Talent bearbeiten</translation>
    </message>
    <message>
        <source>Change talent value</source>
        <translation>Talentwert ändern</translation>
    </message>
    <message>
        <source>Change favourites</source>
        <translation>Favoriten ändern</translation>
    </message>
    <message>
        <source>Remove talent</source>
        <translation>Talent entfernen</translation>
    </message>
    <message>
        <source>Change derived value</source>
        <translation>Abgeleiteten Wert ändern</translation>
    </message>
    <message>
        <source>Change traits</source>
        <translation>Merkmale ändern</translation>
    </message>
    <message>
        <source>Change gear</source>
        <translation>Ausrüstung ändern</translation>
    </message>
    <message>
        <source>Change money</source>
        <translation>Geld ändern</translation>
    </message>
    <message>
        <source>Describe hero</source>
        <translation>Held beschreiben</translation>
    </message>
    <message>
        <source>Write notes</source>
        <translation>Notizen schreiben</translation>
    </message>
    <message>
        <source>Change portrait</source>
        <translation>Porträt ändern</translation>
    </message>
    <message>
        <source>Change wounds</source>
        <translation>Wunden ändern</translation>
    </message>
    <message>
        <source>Split AT and PA</source>
        <translation>AT und PA verteilen</translation>
    </message>
</context>
<context>
    <name>alea::app::HeroLibrary</name>
    <message>
        <source>Hunter</source>
        <translation>Jäger</translation>
    </message>
</context>
<context>
    <name>alea::app::HeroText</name>
    <message>
        <source>Specialised in: %1</source>
        <translation>Spezialisiert auf: %1</translation>
    </message>
    <message>
        <source>Aptitude</source>
        <translation>Begabung</translation>
    </message>
    <message>
        <source>Incompetent</source>
        <translation>Unfähig</translation>
    </message>
    <message>
        <source>Incapacitated</source>
        <translation>Handlungsunfähig</translation>
    </message>
    <message>
        <source>BE %1</source>
        <extracomment>The encumbrance of DSA 4.1.</extracomment>
        <translation>BE %1</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Im Sterben</translation>
    </message>
</context>
<context>
    <name>alea::app::ImportController</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Complete imported hero</source>
        <translation>Importierten Helden ergänzen</translation>
    </message>
</context>
<context>
    <name>alea::app::LogModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>alea::app::LogText</name>
    <message>
        <source>Free check</source>
        <translation>Freie Probe</translation>
    </message>
    <message>
        <source>by routine</source>
        <translation>Routineprobe</translation>
    </message>
    <message>
        <source>one try of several</source>
        <translation>ein Versuch von mehreren</translation>
    </message>
    <message>
        <source>opposed and won</source>
        <translation>Vergleichsprobe gewonnen</translation>
    </message>
    <message>
        <source>opposed and lost</source>
        <translation>Vergleichsprobe verloren</translation>
    </message>
    <message>
        <source>opposed, a draw</source>
        <translation>Vergleichsprobe, Gleichstand</translation>
    </message>
    <message>
        <source>with a fate point</source>
        <translation>mit Schip</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The faces of the dice, and the attribute values that they met.</extracomment>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>in a group check</source>
        <translation>in einer Gruppenprobe</translation>
    </message>
    <message>
        <source>Fate points refilled</source>
        <translation>Schips aufgefüllt</translation>
    </message>
    <message>
        <source>Rested</source>
        <translation>Gerastet</translation>
    </message>
    <message>
        <source>New maximum</source>
        <translation>Neues Maximum</translation>
    </message>
    <message>
        <source>Took damage</source>
        <translation>Schaden erlitten</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Geheilt</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Ausgegeben</translation>
    </message>
    <message>
        <source>Regained</source>
        <translation>Zurückerhalten</translation>
    </message>
    <message>
        <source>dice %1</source>
        <translation>Würfel %1</translation>
    </message>
    <message>
        <source>MMM d</source>
        <extracomment>The day of an entry in the log, in the format of QDate. Keep it short.</extracomment>
        <translation>d.M.</translation>
    </message>
</context>
<context>
    <name>alea::app::NamedWheels</name>
    <message>
        <source>New wheel</source>
        <translation>Neues Rad</translation>
    </message>
    <message>
        <source>In the forest</source>
        <translation>Im Wald</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Wölfe</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Räuber</translation>
    </message>
    <message>
        <source>A merchant</source>
        <translation>Ein Händler</translation>
    </message>
    <message>
        <source>A storm</source>
        <translation>Ein Sturm</translation>
    </message>
    <message>
        <source>Old ruins</source>
        <translation>Alte Ruinen</translation>
    </message>
    <message>
        <source>A dragon</source>
        <translation>Ein Drache</translation>
    </message>
    <message>
        <source>A quiet day</source>
        <translation>Ein ruhiger Tag</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
</context>
<context>
    <name>alea::app::OpenedWheel</name>
    <message>
        <source>In band</source>
        <extracomment>Whether a frequency lies within the band that chance allows.</extracomment>
        <translation>Im Band</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrsch.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Your draws</source>
        <translation>Bei dir</translation>
    </message>
</context>
<context>
    <name>alea::app::OptionText</name>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Medium range</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Weit</translation>
    </message>
    <message>
        <source>Tiny target</source>
        <translation>Winziges Ziel</translation>
    </message>
    <message>
        <source>Small target</source>
        <translation>Kleines Ziel</translation>
    </message>
    <message>
        <source>Man-sized target</source>
        <translation>Menschengroßes Ziel</translation>
    </message>
    <message>
        <source>Large target</source>
        <translation>Großes Ziel</translation>
    </message>
    <message>
        <source>Huge target</source>
        <translation>Riesiges Ziel</translation>
    </message>
    <message>
        <source>Very near</source>
        <translation>Sehr nah</translation>
    </message>
    <message>
        <source>Very far</source>
        <translation>Extrem weit</translation>
    </message>
    <message>
        <source>Very small target</source>
        <translation>Sehr kleines Ziel</translation>
    </message>
    <message>
        <source>It walks</source>
        <translation>Ziel geht</translation>
    </message>
    <message>
        <source>It stands still</source>
        <translation>Ziel steht still</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>Ziel rennt</translation>
    </message>
    <message>
        <source>No aiming</source>
        <translation>Ohne Zielen</translation>
    </message>
    <message>
        <source>Aimed for 1 action</source>
        <translation>1 Aktion gezielt</translation>
    </message>
    <message>
        <source>Aimed for 2 actions</source>
        <translation>2 Aktionen gezielt</translation>
    </message>
    <message>
        <source>Fate point: +4 on defences this round</source>
        <translation>Schicksalspunkt: Verteidigung +4 in dieser Runde</translation>
    </message>
    <message>
        <source>Fate point: ignore conditions this round</source>
        <translation>Schicksalspunkt: Zustände in dieser Runde ignorieren</translation>
    </message>
    <message>
        <source>Free attack</source>
        <translation>Passierschlag</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>Im Nahkampf</translation>
    </message>
    <message>
        <source>Against a throw</source>
        <translation>Gegen einen Wurf</translation>
    </message>
    <message>
        <source>Against a shot</source>
        <translation>Gegen einen Schuss</translation>
    </message>
    <message>
        <source>Halved by the attacker&apos;s 1</source>
        <translation>Halbiert durch die 1 des Angreifers</translation>
    </message>
    <message>
        <source>From a critical hit</source>
        <translation>Von einem kritischen Treffer</translation>
    </message>
    <message>
        <source>From an arrow, bolt or javelin</source>
        <translation>Von Pfeil, Bolzen oder Wurfspeer</translation>
    </message>
    <message>
        <source>%1, to %2 paces</source>
        <extracomment>A band of range, and the paces that it reaches to.</extracomment>
        <translation>%1, bis %2 Schritt</translation>
    </message>
</context>
<context>
    <name>alea::app::PageContents</name>
    <message>
        <source>Favourites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>With typed values</source>
        <translation>Mit freien Werten</translation>
    </message>
    <message>
        <source>Derived values</source>
        <translation>Abgeleitete Werte</translation>
    </message>
    <message>
        <source>About the hero</source>
        <translation>Zur Person</translation>
    </message>
</context>
<context>
    <name>alea::app::PageModel</name>
    <message>
        <source>Found on all pages</source>
        <translation>Treffer auf allen Seiten</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>angelegt</translation>
    </message>
    <message>
        <source>Chance %1</source>
        <translation>Chance %1</translation>
    </message>
</context>
<context>
    <name>alea::app::PaperSheet</name>
    <message>
        <source>%1, in use</source>
        <translation>%1, angelegt</translation>
    </message>
</context>
<context>
    <name>alea::app::PartyController</name>
    <message>
        <source>Group check</source>
        <translation>Gruppenprobe</translation>
    </message>
</context>
<context>
    <name>alea::app::PartyModel</name>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Own modifier</source>
        <translation>Eigener Mod.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Invalid dice</source>
        <translation>Eingabe prüfen</translation>
    </message>
    <message>
        <source>Cannot try</source>
        <translation>Nicht möglich</translation>
    </message>
</context>
<context>
    <name>alea::app::PlayController</name>
    <message>
        <source>Rest</source>
        <translation>Rast</translation>
    </message>
    <message>
        <source>Refill fate points</source>
        <translation>Schips auffüllen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Change points</source>
        <translation>Punkte ändern</translation>
    </message>
</context>
<context>
    <name>alea::app::PreparedCheckText</name>
    <message>
        <source>modifier %1</source>
        <translation>Modifikator %1</translation>
    </message>
    <message>
        <source>%1 harder from encumbrance (eBE)</source>
        <translation>Erschwernis %1 durch Behinderung (eBE)</translation>
    </message>
    <message>
        <source>%1, the limit, from %2</source>
        <extracomment>Such as &quot;−5, the limit, from Pain III + Fear III&quot;.</extracomment>
        <translation>%1 (Obergrenze) durch %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 durch %2</translation>
    </message>
    <message>
        <source>%1 from failed tries</source>
        <translation>%1 durch Fehlversuche</translation>
    </message>
    <message>
        <source>shifts %1/%2/%3</source>
        <translation>Teilproben %1/%2/%3</translation>
    </message>
    <message>
        <source>%1 %2 from specialisation</source>
        <extracomment>Such as &quot;FW +2 from specialisation&quot;.</extracomment>
        <translation>%1 %2 durch Spezialisierung</translation>
    </message>
    <message>
        <source>to reach the goal</source>
        <translation>Chance aufs Ziel</translation>
    </message>
    <message>
        <source>Partial success %1</source>
        <translation>Teilerfolg %1</translation>
    </message>
    <message>
        <source>Botch %1</source>
        <translation>Patzer %1</translation>
    </message>
    <message>
        <source>This try passes %1</source>
        <translation>Dieser Versuch gelingt zu %1</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <extracomment>%1 is the value that the die meets, and %2 lists what changed it.</extracomment>
        <translation>Probe auf %1: %2</translation>
    </message>
    <message>
        <source>to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Gleichstand %1</translation>
    </message>
    <message>
        <source>Lose %1</source>
        <translation>Niederlage %1</translation>
    </message>
    <message>
        <source>Your check passes %1</source>
        <translation>Deine Probe gelingt zu %1</translation>
    </message>
    <message>
        <source>to pass</source>
        <translation>Erfolgschance</translation>
    </message>
    <message>
        <source>to pass, with aptitude</source>
        <translation>Erfolg, mit Begabung</translation>
    </message>
    <message>
        <source>to pass, as incompetent</source>
        <translation>Erfolg, mit Unfähig</translation>
    </message>
    <message>
        <source>Critical %1</source>
        <translation>Kritisch %1</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <extracomment>Such as &quot;4 of 10 QS&quot;.</extracomment>
        <translation>%1 von %2 %3</translation>
    </message>
    <message>
        <source>Try %1 of %2 is next: %3</source>
        <translation>Versuch %1 von %2 folgt: %3</translation>
    </message>
    <message numerus="yes">
        <source>Success in %n tries: %1</source>
        <comment>Success in %n try: %1</comment>
        <translation>
            <numerusform>Erfolg nach %n Versuch: %1</numerusform>
            <numerusform>Erfolg nach %n Versuchen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Partial success: %1</source>
        <translation>Teilerfolg: %1</translation>
    </message>
    <message>
        <source>Not achieved: %1</source>
        <translation>Nicht geschafft: %1</translation>
    </message>
    <message>
        <source>A botch ends it with nothing</source>
        <translation>Ein Patzer macht alles zunichte</translation>
    </message>
    <message>
        <source>Attribute %1</source>
        <translation>Eigenschaft %1</translation>
    </message>
    <message>
        <source>One more point adds: %1</source>
        <translation>Ein Punkt mehr bringt: %1</translation>
    </message>
    <message>
        <source>%1 from the target</source>
        <extracomment>%1 is the SK, ZK or MR of a spell&apos;s target as a modifier.</extracomment>
        <translation>%1 durch das Ziel</translation>
    </message>
    <message>
        <source>%1 from rapture</source>
        <translation>%1 durch Entrückung</translation>
    </message>
    <message>
        <source>Against %1 with %2: %3</source>
        <extracomment>%1 is the three values that the dice meet, %2 such as &quot;7 FP&quot;, and %3 what changed them.</extracomment>
        <translation>Probe auf %1 mit %2: %3</translation>
    </message>
    <message>
        <source>d20 up to %1</source>
        <translation>W20 bis %1</translation>
    </message>
    <message>
        <source>that it takes over</source>
        <extracomment>The chance that a bad trait wins over the hero.</extracomment>
        <translation>dass sie dich packt</translation>
    </message>
    <message>
        <source>%1 with a fate point</source>
        <translation>%1 mit Schip</translation>
    </message>
    <message>
        <source>%1 by the rules</source>
        <extracomment>%1 is the modifier that a liturgy or ritual always has.</extracomment>
        <translation>%1 laut Regeln</translation>
    </message>
</context>
<context>
    <name>alea::app::ProfileText</name>
    <message>
        <source>Basic rules</source>
        <translation>Einfache Regeln</translation>
    </message>
    <message>
        <source>Life</source>
        <extracomment>A hero&apos;s pools of points. They stand on a small bar, so keep them short.</extracomment>
        <translation>LeP</translation>
    </message>
    <message>
        <source>Astral</source>
        <translation>AsP</translation>
    </message>
    <message>
        <source>Karma</source>
        <translation>KaP</translation>
    </message>
    <message>
        <source>Fate points</source>
        <translation>Schicksalspunkte</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>AuP</translation>
    </message>
    <message>
        <source>Fate</source>
        <extracomment>Fate points, as short as &quot;LeP&quot;.</extracomment>
        <translation>Schips</translation>
    </message>
    <message>
        <source>Pain at %1</source>
        <extracomment>%1 lists life points, such as &quot;22/15/7/5&quot;.</extracomment>
        <translation>Schmerz ab %1</translation>
    </message>
    <message>
        <source>Life points</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>Stamina points</source>
        <translation>Ausdauer</translation>
    </message>
    <message>
        <source>Astral points</source>
        <translation>Astralpunkte</translation>
    </message>
    <message>
        <source>Karma points</source>
        <translation>Karmapunkte</translation>
    </message>
    <message>
        <source>Spirit</source>
        <extracomment>Seelenkraft.</extracomment>
        <translation>Seelenkraft</translation>
    </message>
    <message>
        <source>Toughness</source>
        <extracomment>Zähigkeit.</extracomment>
        <translation>Zähigkeit</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>Magieresistenz</translation>
    </message>
    <message>
        <source>Wound threshold</source>
        <translation>Wundschwelle</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Protection</source>
        <extracomment>Rüstungsschutz.</extracomment>
        <translation>Rüstungsschutz</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>Belastung</translation>
    </message>
    <message>
        <source>The rules cannot tell this yet. Enter it while editing.</source>
        <translation>Das lässt sich noch nicht berechnen. Trage es unter „Ändern“ ein.</translation>
    </message>
    <message>
        <source>With conditions now %1</source>
        <translation>Mit Zuständen gerade %1</translation>
    </message>
    <message>
        <source>Physical</source>
        <extracomment>Groups of talents.</extracomment>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Social</source>
        <translation>Gesellschaft</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Handwerk</translation>
    </message>
    <message>
        <source>Languages and scripts</source>
        <translation>Sprachen und Schriften</translation>
    </message>
    <message>
        <source>Gifts and lore</source>
        <translation>Gaben und Kenntnisse</translation>
    </message>
    <message>
        <source>Other talents</source>
        <translation>Weitere Talente</translation>
    </message>
    <message>
        <source>Combat talents</source>
        <translation>Kampftalente</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Rituals</source>
        <translation>Rituale</translation>
    </message>
    <message>
        <source>Liturgies</source>
        <translation>Liturgien</translation>
    </message>
    <message>
        <source>Ceremonies</source>
        <translation>Zeremonien</translation>
    </message>
    <message>
        <source>Advantages</source>
        <translation>Vorteile</translation>
    </message>
    <message>
        <source>Disadvantages</source>
        <translation>Nachteile</translation>
    </message>
    <message>
        <source>Bad traits</source>
        <translation>Schlechte Eigenschaften</translation>
    </message>
    <message>
        <source>Special abilities</source>
        <translation>Sonderfertigkeiten</translation>
    </message>
    <message>
        <source>Combat techniques</source>
        <translation>Kampftechniken</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Zaubertricks</translation>
    </message>
    <message>
        <source>Blessings</source>
        <translation>Segnungen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Schriften</translation>
    </message>
    <message>
        <source>Ducats</source>
        <translation>Dukaten</translation>
    </message>
    <message>
        <source>Silverthalers</source>
        <translation>Silbertaler</translation>
    </message>
    <message>
        <source>Halers</source>
        <translation>Heller</translation>
    </message>
    <message>
        <source>Kreutzers</source>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>%1 Stein</source>
        <extracomment>The unit of weight in DSA.</extracomment>
        <translation>%1 Stein</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <comment>Behinderung, in DSA 4.1</comment>
        <translation>Behinderung</translation>
    </message>
</context>
<context>
    <name>alea::app::ProgramController</name>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
</context>
<context>
    <name>alea::app::RestText</name>
    <message>
        <source>d20 on %1 %2</source>
        <extracomment>A check in a night&apos;s rest: %1 is an attribute, %2 the value to meet.</extracomment>
        <translation>W20 auf %1 %2</translation>
    </message>
    <message>
        <source>d6%1 %2</source>
        <extracomment>A die of a night&apos;s rest: %1 is empty or a bonus such as +1, %2 a pool such as Life.</extracomment>
        <translation>W6%1 %2</translation>
    </message>
    <message>
        <source>No dice are needed.</source>
        <translation>Kein Wurf nötig.</translation>
    </message>
</context>
<context>
    <name>alea::app::SavedSetups</name>
    <message>
        <source>My last sweep</source>
        <translation>Meine letzte Reihe</translation>
    </message>
    <message>
        <source>The Sweep page now takes the formulas of the Odds page. Its own formula is under Saved, as “%1”.</source>
        <translation>Die Seite „Variieren“ nutzt jetzt die Formeln der Seite „Chancen“. Ihre eigene Formel ist als „%1“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>alea::app::SettingsFile</name>
    <message>
        <source>A newer Alea wrote your settings. They are left as they are, so the looks and inputs that you change now last only until you quit.</source>
        <translation>Deine Einstellungen stammen von einem neueren Alea. Sie bleiben unverändert; was du jetzt an Aussehen und Eingaben änderst, gilt nur bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>alea::app::Storage</name>
    <message>
        <source>Saving failed. %1 The old file is unchanged, and your edit is kept while this window is open.</source>
        <translation>Das Speichern ist fehlgeschlagen. %1 Die alte Datei ist unverändert, und deine Änderung bleibt erhalten, solange dieses Fenster offen ist.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>%1 The file is left as it is, and nothing is saved to it.</source>
        <translation>%1 Die Datei bleibt, wie sie ist, und nichts wird darin gespeichert.</translation>
    </message>
    <message>
        <source>%1 The damaged file was moved to %2.</source>
        <translation>%1 Die beschädigte Datei wurde nach %2 verschoben.</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>%1: The file was damaged or missing, but there is a last good copy. What you do not keep goes to the folder set-aside.</source>
        <extracomment>%1 is a title such as &quot;Hero “Alrik”&quot; or &quot;Your wheels&quot;.</extracomment>
        <translation>%1: Die Datei war beschädigt oder fehlte, aber es gibt eine letzte intakte Kopie. Was du nicht behältst, kommt in den Ordner set-aside.</translation>
    </message>
</context>
<context>
    <name>alea::app::StrikeAdvice</name>
    <message>
        <source>%1 against defence %2, RS %3</source>
        <translation>%1 gegen Verteidigung %2, RS %3</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Trifft</translation>
    </message>
    <message>
        <source>Mean damage</source>
        <translation>Ø Schaden</translation>
    </message>
    <message>
        <source>It hits in %1 (%2), and takes %3 life points on average.</source>
        <translation>Trifft zu %1 (%2) und kostet im Mittel %3 Lebenspunkte.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Gelingt</translation>
    </message>
    <message>
        <source>Defence %1 of this round</source>
        <translation>%1. Verteidigung dieser Runde</translation>
    </message>
    <message>
        <source>%1, no defence, RS %2</source>
        <translation>%1, keine Verteidigung, RS %2</translation>
    </message>
</context>
<context>
    <name>alea::app::StrikeForm</name>
    <message>
        <source>Take up a weapon</source>
        <translation>Waffe ergreifen</translation>
    </message>
</context>
<context>
    <name>alea::app::StrikeRoller</name>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
</context>
<context>
    <name>alea::app::StrikeText</name>
    <message numerus="yes">
        <source>%n damage</source>
        <comment>%n damage</comment>
        <translation>
            <numerusform>%n SP</numerusform>
            <numerusform>%n SP</numerusform>
        </translation>
    </message>
    <message>
        <source>Critical: %1</source>
        <translation>Kritisch: %1</translation>
    </message>
    <message>
        <source>A hit: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>A critical defence</source>
        <translation>Kritische Verteidigung</translation>
    </message>
    <message>
        <source>Dodged</source>
        <translation>Ausgewichen</translation>
    </message>
    <message>
        <source>Parried</source>
        <translation>Pariert</translation>
    </message>
    <message>
        <source>A botch</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>The defence fails</source>
        <translation>Nicht abgewehrt</translation>
    </message>
    <message>
        <source>One more die</source>
        <translation>Noch ein Würfel</translation>
    </message>
    <message>
        <source>A miss</source>
        <translation>Daneben</translation>
    </message>
    <message>
        <source>A critical attack</source>
        <translation>Kritischer Angriff</translation>
    </message>
    <message>
        <source>The attack passes</source>
        <translation>Der Angriff gelingt</translation>
    </message>
    <message>
        <source>confirm</source>
        <extracomment>Below the d20 that confirms a 1 or a 20. Keep it short.</extracomment>
        <translation>Prüfwurf</translation>
    </message>
    <message>
        <source>Their defence is halved.</source>
        <translation>Die Verteidigung ist halbiert.</translation>
    </message>
    <message>
        <source>Unless they defend.</source>
        <translation>Sofern die Verteidigung misslingt.</translation>
    </message>
    <message>
        <source>It is %1 harder.</source>
        <translation>Sie ist um %1 erschwert.</translation>
    </message>
    <message>
        <source>The botch costs %1 life points.</source>
        <translation>Der Patzer kostet %1 Lebenspunkte.</translation>
    </message>
    <message>
        <source>The botch ends the round for %1.</source>
        <translation>Der Patzer beendet die Runde für %1.</translation>
    </message>
    <message>
        <source>%1 has a free attack.</source>
        <translation>%1 hat einen Passierschlag.</translation>
    </message>
    <message>
        <source>It takes the place of the attack.</source>
        <translation>Sie ersetzt den Angriff.</translation>
    </message>
    <message>
        <source>The next roll is %1 harder.</source>
        <translation>Die nächste Probe ist um %1 erschwert.</translation>
    </message>
    <message>
        <source>Type the next die, or press Enter to have it rolled.</source>
        <translation>Gib den nächsten Würfel ein oder lass ihn mit Enter würfeln.</translation>
    </message>
    <message>
        <source>Enter applies it, Esc drops it</source>
        <translation>Enter trägt ein, Esc verwirft</translation>
    </message>
    <message>
        <source>Damage before armour: 9, or 1d6+4</source>
        <translation>TP vor Rüstung: 9 oder 1W6+4</translation>
    </message>
    <message>
        <source>Your damage dice, or Enter rolls</source>
        <translation>Schadenswürfel, oder Enter würfelt</translation>
    </message>
    <message>
        <source>Your d20, or Enter rolls</source>
        <translation>Dein W20, oder Enter würfelt</translation>
    </message>
    <message>
        <source>The new d20 for the attack</source>
        <translation>Der neue W20 für den Angriff</translation>
    </message>
    <message>
        <source>The d20 for the defence of %1</source>
        <translation>W20 für die Verteidigung von %1</translation>
    </message>
    <message>
        <source>The d6 for the botch</source>
        <translation>Der W6 für den Patzer</translation>
    </message>
    <message>
        <source>The dice of %1</source>
        <translation>Schadenswürfel: %1</translation>
    </message>
    <message>
        <source>The d20 that confirms the %1</source>
        <translation>Der Prüfwurf zur %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>The buttons that roll in a fight.</extracomment>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigen</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Einstecken</translation>
    </message>
    <message>
        <source>Fate: re-roll the %1</source>
        <translation>Schip: %1 neu würfeln</translation>
    </message>
    <message>
        <source>Fate: improve by 2</source>
        <translation>Schip: um 2 verbessern</translation>
    </message>
    <message>
        <source>Fate: re-roll, %1</source>
        <translation>Schip: Neuwurf, %1</translation>
    </message>
    <message>
        <source>Ctrl+H takes the hit.</source>
        <translation>Mit Strg+H steckst du den Treffer ein.</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>Treffer einstecken</translation>
    </message>
</context>
<context>
    <name>alea::app::WorkMarker</name>
    <message>
        <source>Alea ended in the middle of a calculation. Your formulas are back, and wait until you try again or change them.</source>
        <translation>Alea wurde mitten in einer Berechnung beendet. Deine Formeln sind wieder da und warten, bis du es erneut versuchst oder sie änderst.</translation>
    </message>
</context>
<context>
    <name>alea::gui::AboutDialog</name>
    <message>
        <source>About Alea</source>
        <translation>Über Alea</translation>
    </message>
    <message>
        <source>Exact odds for tabletop players</source>
        <translation>Exakte Chancen für den Spieltisch</translation>
    </message>
    <message>
        <source>Alea is free software under the GNU General Public License, version 3, and comes with no warranty. It is built on Qt, GMP, MPFR, FLINT, nlohmann/json, pugixml, CLI11 and fmt.</source>
        <translation>Alea ist freie Software unter der GNU General Public License, Version 3, und wird ohne Gewährleistung bereitgestellt. Es baut auf Qt, GMP, MPFR, FLINT, nlohmann/json, pugixml, CLI11 und fmt auf.</translation>
    </message>
    <message>
        <source>Alea is an unofficial tool. The Dark Eye (Das Schwarze Auge) belongs to Ulisses Spiele; Alea carries names and numbers only, and none of their art or rule text.</source>
        <translation>Alea ist ein inoffizielles Werkzeug. Das Schwarze Auge gehört Ulisses Spiele; Alea enthält nur Namen und Zahlen, aber keine Illustrationen oder Regeltexte des Verlags.</translation>
    </message>
    <message>
        <source>The crazy roulette is a game that Marcelo Queiroz set for the course MAC0110 in 2018. The DSA 5 talents and spells follow the ids of Optolith, with check attributes from FateExplorer, Foundry&apos;s DSA5 system and dsa5-heldengenerator. The DSA 4.1 talents are as Helden-Software&apos;s hero files give them.</source>
        <translation>Das verrückte Roulette ist ein Spiel, das Marcelo Queiroz 2018 im Kurs MAC0110 als Aufgabe stellte. Die Talente und Zauber von DSA 5 folgen den IDs von Optolith; die Eigenschaften ihrer Proben stammen aus FateExplorer, dem DSA5-System für Foundry und dsa5-heldengenerator. Die Talente von DSA 4.1 entsprechen den Heldendateien der Helden-Software.</translation>
    </message>
    <message>
        <source>The German and Portuguese translations are model-written. The manual says how to correct them.</source>
        <translation>Die deutsche und die portugiesische Übersetzung stammen von einem Sprachmodell. Im Handbuch steht, wie du sie korrigieren kannst.</translation>
    </message>
</context>
<context>
    <name>alea::gui::Appearance</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
</context>
<context>
    <name>alea::gui::ArmsGrid</name>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>%1 · in hand</source>
        <translation>%1 · in der Hand</translation>
    </message>
</context>
<context>
    <name>alea::gui::AttributeBar</name>
    <message>
        <source>Make a check on %1</source>
        <extracomment>%1 is an attribute, such as Courage.</extracomment>
        <translation>Eigenschaftsprobe auf %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::BriefText</name>
    <message>
        <source>less</source>
        <extracomment>A link that shows the rest of a long text, and one that hides it again.</extracomment>
        <translation>weniger</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
</context>
<context>
    <name>alea::gui::CastingSection</name>
    <message>
        <source>The target&apos;s resistance</source>
        <translation>Widerstand des Ziels</translation>
    </message>
    <message>
        <source>Of several targets, the highest counts</source>
        <translation>Bei mehreren Zielen zählt der höchste Wert</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>The full cost of this casting</source>
        <translation>Die vollen Kosten für dieses Mal</translation>
    </message>
    <message>
        <source>Target&apos;s %1</source>
        <extracomment>%1 is SK, ZK or MR.</extracomment>
        <translation>%1 des Ziels</translation>
    </message>
    <message>
        <source>%1: enter it once</source>
        <extracomment>After the field for a cost that is not known yet. %1 is AsP or KaP.</extracomment>
        <translation>%1, wird gemerkt</translation>
    </message>
    <message>
        <source>%1 (has %2)</source>
        <extracomment>After the field for a cost that is too high. %1 is AsP or KaP. Keep it short.</extracomment>
        <translation>%1 (hat %2)</translation>
    </message>
</context>
<context>
    <name>alea::gui::ChancePainter</name>
    <message>
        <source>Check</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>alea::gui::ChartView</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurück</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Show this chart&apos;s numbers as a table</source>
        <translation>Die Zahlen dieses Diagramms als Tabelle zeigen</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>A chart. Its table gives the same data as numbers.</source>
        <translation>Ein Diagramm. Seine Tabelle zeigt dieselben Daten als Zahlen.</translation>
    </message>
</context>
<context>
    <name>alea::gui::CheckPanel</name>
    <message>
        <source>More odds</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>alea::gui::CombatCharts</name>
    <message>
        <source>Round %1
Won: %2
Lost: %3
It lasts longer: %4</source>
        <translation>Runde %1
Gewonnen: %2
Verloren: %3
Es dauert länger: %4</translation>
    </message>
    <message>
        <source>Life points lost</source>
        <translation>Verlorene LeP</translation>
    </message>
    <message>
        <source>Ends in round</source>
        <translation>Ende in Runde</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
</context>
<context>
    <name>alea::gui::CombatPage</name>
    <message>
        <source>Armour, shield and weapons</source>
        <translation>Rüstung, Schild und Waffen</translation>
    </message>
    <message>
        <source>Choose what is worn and held, or add gear</source>
        <translation>Wählen, was getragen und gehalten wird, oder Ausrüstung hinzufügen</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>Treffer einstecken</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Verteilen…</translation>
    </message>
    <message>
        <source>Add a &amp;weapon or shield…</source>
        <translation>&amp;Waffe oder Schild hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;armour…</source>
        <translation>&amp;Rüstung hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Edit a weapon</source>
        <translation>Waffe &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Split AT and PA…</source>
        <translation>AT und PA &amp;verteilen…</translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation>Hinzufügen…</translation>
    </message>
</context>
<context>
    <name>alea::gui::ConditionChips</name>
    <message>
        <source>+ Condition</source>
        <extracomment>A button that adds a condition, such as Fear. Keep it short.</extracomment>
        <translation>+ Zustand</translation>
    </message>
    <message>
        <source>Conditions and temporary changes</source>
        <translation>Zustände und temporäre Änderungen</translation>
    </message>
</context>
<context>
    <name>alea::gui::ConditionsCard</name>
    <message>
        <source>Temporary change to %1</source>
        <translation>Temporäre Änderung von %1</translation>
    </message>
    <message>
        <source>By life</source>
        <extracomment>The level of pain follows the life points; keep it short.</extracomment>
        <translation>Nach LeP</translation>
    </message>
    <message>
        <source>Encumbrance (BE)</source>
        <translation>Behinderung (BE)</translation>
    </message>
    <message>
        <source>Temporary changes to attributes</source>
        <translation>Temporäre Eigenschaftsänderungen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Endures pain IV</source>
        <translation>Hält Schmerz IV aus</translation>
    </message>
    <message>
        <source>A passed Self-Control check ticks this. The hero then acts at −4.</source>
        <translation>Eine gelungene Probe auf Selbstbeherrschung setzt den Haken. Der Held handelt dann mit −4.</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
</context>
<context>
    <name>alea::gui::DiceTab</name>
    <message>
        <source>Odds</source>
        <extracomment>The pages of the Dice tab. A sweep draws the odds while one number varies.</extracomment>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Arrows adjust · Space rolls · Esc leaves</source>
        <translation>Pfeile verstellen · Leertaste würfelt · Esc beendet</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
</context>
<context>
    <name>alea::gui::DiceTray</name>
    <message>
        <source>exploded</source>
        <translation>explodiert</translation>
    </message>
    <message>
        <source>a success</source>
        <extracomment>Said of a die, as are the next four.</extracomment>
        <translation>ein Erfolg</translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>ein Fehlschlag</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>re-rolled</source>
        <translation>neu gewürfelt</translation>
    </message>
</context>
<context>
    <name>alea::gui::DuelSection</name>
    <message>
        <source>Which odds to show</source>
        <translation>Duell oder einzelner Angriff</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>One attack</source>
        <translation>Ein Angriff</translation>
    </message>
    <message>
        <source>Add or pick a foe to see who wins.</source>
        <translation>Sobald du einen Gegner hast, steht hier, wer gewinnt.</translation>
    </message>
    <message>
        <source>This duel can never end: neither can bring the other down.</source>
        <translation>Dieses Duell kann nie enden: Keiner kann den anderen besiegen.</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>du gewinnst</translation>
    </message>
    <message numerus="yes">
        <source>in about %n rounds</source>
        <comment>in about %n round</comment>
        <translation>
            <numerusform>in etwa %n Runde</numerusform>
            <numerusform>in etwa %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>no end in %1</source>
        <translation>endlos zu %1</translation>
    </message>
    <message>
        <source>Leaves out manoeuvres, botches, allies and flight.</source>
        <translation>Ohne Manöver, Patzer, Verbündete und Flucht.</translation>
    </message>
    <message>
        <source>Leaves out botches, fate points, allies and flight.</source>
        <translation>Ohne Patzer, Schicksalspunkte, Verbündete und Flucht.</translation>
    </message>
    <message>
        <source>to do damage</source>
        <translation>macht Schaden</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>im Mittel %1</translation>
    </message>
    <message>
        <source>It deals a wound in %1.</source>
        <translation>Schlägt zu %1 eine Wunde.</translation>
    </message>
    <message>
        <source>Leaves out botches and fate points.</source>
        <translation>Ohne Patzer und Schicksalspunkte.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>of numbers</comment>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Show this chart&apos;s numbers as a table</source>
        <translation>Die Zahlen dieses Diagramms als Tabelle zeigen</translation>
    </message>
    <message>
        <source>to win</source>
        <translation>Siegchance</translation>
    </message>
</context>
<context>
    <name>alea::gui::EntriesPage</name>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A menu of things to do with the entries.</extracomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Sort by name</source>
        <translation>Nach Namen sortieren</translation>
    </message>
    <message>
        <source>Choose a colour…</source>
        <translation>Farbe wählen…</translation>
    </message>
    <message>
        <source>Take the colour away</source>
        <translation>Eigene Farbe entfernen</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Liste öffnen…</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Tabelle als CSV exportieren…</translation>
    </message>
    <message>
        <source>Select the entries first.</source>
        <translation>Wähle zuerst die Einträge aus.</translation>
    </message>
</context>
<context>
    <name>alea::gui::ExperimentPage</name>
    <message>
        <source>Roll</source>
        <extracomment>Button: roll the dice.</extracomment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll the formula (Enter)</source>
        <translation>Die Formel würfeln (Enter)</translation>
    </message>
    <message>
        <source>Is it ever due?</source>
        <translation>Ist ein Treffer je fällig?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Roll %1 times</source>
        <translation>%1-mal würfeln</translation>
    </message>
    <message>
        <source>This page rolls the dice. The Odds page counts instead.</source>
        <translation>Hier wird gewürfelt, auf der Seite „Chancen“ gezählt.</translation>
    </message>
</context>
<context>
    <name>alea::gui::ExportMenu</name>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportiert.</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Tabelle als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export the picture as PNG…</source>
        <translation>Bild als PNG exportieren…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Copy the statistics</source>
        <translation>Statistik kopieren</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Export the picture as SVG…</source>
        <translation>Bild als SVG exportieren…</translation>
    </message>
</context>
<context>
    <name>alea::gui::FightRow</name>
    <message>
        <source>INI + 1d6. Type it if you roll yourself.</source>
        <translation>INI + 1W6. Gib sie ein, wenn du selbst würfelst.</translation>
    </message>
    <message>
        <source>Initiative of %1</source>
        <translation>Initiative von %1</translation>
    </message>
    <message>
        <source>Life points of %1</source>
        <translation>Lebenspunkte von %1</translation>
    </message>
    <message>
        <source>More about %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>&amp;Edit or keep…</source>
        <translation>&amp;Bearbeiten oder merken…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>The turn of %1</source>
        <translation>%1 ist dran</translation>
    </message>
    <message>
        <source>Click to roll for %1</source>
        <translation>Anklicken, um für %1 zu würfeln</translation>
    </message>
    <message>
        <source>Click to make %1 the target</source>
        <translation>Anklicken, um %1 anzugreifen</translation>
    </message>
</context>
<context>
    <name>alea::gui::FightView</name>
    <message>
        <source>+ Foe</source>
        <translation>+ Gegner</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Roll the initiative for all, and begin with round 1 (Ctrl+I)</source>
        <translation>Initiative für alle würfeln und mit Runde 1 beginnen (Strg+I)</translation>
    </message>
    <message>
        <source>More about the fight</source>
        <translation>Mehr zum Kampf</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Fight · round %1</source>
        <translation>Kampf · Runde %1</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Few &amp;life points make rolls harder</source>
        <translation>Niedrige &amp;Lebensenergie erschwert Proben</translation>
    </message>
    <message>
        <source>&amp;End the fight</source>
        <translation>Kampf &amp;beenden</translation>
    </message>
    <message>
        <source>Add foes by their numbers (Ctrl+Shift+F)</source>
        <translation>Gegner mit ihren Werten hinzufügen (Strg+Umschalt+F)</translation>
    </message>
    <message>
        <source>Go on; a new round clears the count of defences (Ctrl+J)</source>
        <translation>Weiter; in jeder Runde zählen die Verteidigungen von vorn (Strg+J)</translation>
    </message>
</context>
<context>
    <name>alea::gui::FoeCard</name>
    <message>
        <source>Kept foes</source>
        <translation>Gemerkte Gegner</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>Life points</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Parry; 0 for none</source>
        <translation>Parade; 0 für keine</translation>
    </message>
    <message>
        <source>Dodge; 0 for none</source>
        <translation>Ausweichen; 0 für keines</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Rüstungsschutz</translation>
    </message>
    <message>
        <source>Initiative, before the die</source>
        <translation>Initiative, ohne den Würfel</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Konstitution</translation>
    </message>
    <message>
        <source>Kind of attack</source>
        <translation>Art des Angriffs</translation>
    </message>
    <message>
        <source>Keep for later fights</source>
        <translation>Für spätere Kämpfe merken</translation>
    </message>
    <message>
        <source>Fights on to 0 life points</source>
        <translation>Kämpft bis 0 Lebenspunkte</translation>
    </message>
    <message>
        <source>Feels no pain</source>
        <translation>Spürt keinen Schmerz</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name that a new foe has at first.</extracomment>
        <translation>Räuber</translation>
    </message>
</context>
<context>
    <name>alea::gui::FollowUpSection</name>
    <message>
        <source>Dice to re-roll</source>
        <translation>Neu zu würfelnde Würfel</translation>
    </message>
    <message>
        <source>New faces</source>
        <translation>Neue Zahlen</translation>
    </message>
    <message>
        <source>Type what the dice show now, or leave this empty to have them rolled</source>
        <translation>Gib ein, was die Würfel jetzt zeigen, oder lass das Feld leer, damit Alea würfelt</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>No fate point is left.</source>
        <translation>Kein Schip mehr übrig.</translation>
    </message>
    <message>
        <source>Raise it to %1:</source>
        <extracomment>%1 is such as &quot;QS 3&quot;, which a fate point would bring.</extracomment>
        <translation>Auf %1 erhöhen:</translation>
    </message>
    <message>
        <source>A d6 adds to it:</source>
        <translation>Dazu kommt 1W6:</translation>
    </message>
    <message>
        <source>Spend fate point</source>
        <extracomment>Buttons after a roll.</extracomment>
        <translation>Schip einsetzen</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>dice</source>
        <extracomment>In the small field for the dice of a re-roll.</extracomment>
        <translation>Würfel</translation>
    </message>
</context>
<context>
    <name>alea::gui::FormulaList</name>
    <message>
        <source>Target %1</source>
        <extracomment>Stands in a narrow field until the formula is given a target of its own.</extracomment>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>The slider sets this target</source>
        <translation>Dieses Ziel setzt der Regler</translation>
    </message>
    <message>
        <source>A target for this formula alone</source>
        <translation>Ein Ziel nur für diese Formel</translation>
    </message>
    <message>
        <source>Formula %1</source>
        <translation>Formel %1</translation>
    </message>
    <message>
        <source>Name of formula %1</source>
        <translation>Name von Formel %1</translation>
    </message>
    <message>
        <source>Target of formula %1</source>
        <translation>Ziel von Formel %1</translation>
    </message>
    <message>
        <source>Remove formula %1</source>
        <translation>Formel %1 entfernen</translation>
    </message>
    <message>
        <source>Details of formula %1</source>
        <translation>Details der Formel %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::FormulaRow</name>
    <message>
        <source>For example 4d6kh3</source>
        <translation>Zum Beispiel 4W6kh3</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>The same text can mean different things on Roll20 and at other tables</source>
        <translation>Derselbe Text kann bei Roll20 etwas anderes bedeuten als an anderen Tischen</translation>
    </message>
    <message>
        <source>Take this formula out of the comparison</source>
        <translation>Diese Formel aus dem Vergleich nehmen</translation>
    </message>
    <message>
        <source>+ Compare</source>
        <translation>+ Vergleich</translation>
    </message>
    <message>
        <source>Add a formula to compare, up to six</source>
        <translation>Eine Formel zum Vergleich hinzufügen, bis zu sechs</translation>
    </message>
    <message>
        <source>Name, target and dialect</source>
        <translation>Name, Ziel und Dialekt</translation>
    </message>
</context>
<context>
    <name>alea::gui::FormulaShelf</name>
    <message>
        <source>Open as a program</source>
        <translation>Als Programm öffnen</translation>
    </message>
    <message>
        <source>Save these formulas…</source>
        <translation>Diese Formeln speichern…</translation>
    </message>
    <message>
        <source>Back to the previous formulas</source>
        <translation>Zurück zu den vorigen Formeln</translation>
    </message>
</context>
<context>
    <name>alea::gui::GameOptions</name>
    <message>
        <source>A seed must be a whole number from 0 to %1.</source>
        <translation>Ein Seed muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The house that bids at random.</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Sharp</source>
        <extracomment>The house that plays perfectly.</extracomment>
        <translation>Gerissen</translation>
    </message>
    <message>
        <source>The wheel as one number: its last digit is the weight of 0. Type one and press Enter to play that wheel.</source>
        <translation>Das Rad als eine Zahl: Ihre letzte Ziffer ist das Gewicht der 0. Gib eine ein und drücke Enter, um mit diesem Rad zu spielen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>The classic house bids at random. The sharp one plays perfectly.</source>
        <translation>Die klassische Bank tippt zufällig. Die gerissene spielt perfekt.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Show the points that each bid is worth on average</source>
        <translation>Zeigen, wie viele Punkte jeder Tipp im Schnitt bringt</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number that starts the random generator.</extracomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed, dist, house and bids give the same game. Type a seed and press Enter to replay its game.</source>
        <translation>Sind Seed, dist, Bank und Tipps gleich, ist es auch das Spiel. Gib einen Seed ein und drücke Enter, um es zu wiederholen.</translation>
    </message>
    <message>
        <source>Edit weights</source>
        <translation>Gewichte ändern</translation>
    </message>
    <message>
        <source>Hidden wheel</source>
        <translation>Verdecktes Rad</translation>
    </message>
    <message>
        <source>Start a new game whose slices look equal until you open it</source>
        <translation>Beginnt ein neues Spiel, dessen Felder gleich groß aussehen, bis du aufdeckst</translation>
    </message>
    <message>
        <source>hidden</source>
        <extracomment>In place of the dist of a hidden wheel.</extracomment>
        <translation>verdeckt</translation>
    </message>
</context>
<context>
    <name>alea::gui::GamePanel</name>
    <message>
        <source>%1 drawn, just for fun.</source>
        <translation>%1 gezogen, nur zum Spaß.</translation>
    </message>
    <message>
        <source>Pick a number to play for points.</source>
        <translation>Wähle eine Zahl und spiele um Punkte.</translation>
    </message>
    <message>
        <source>Spinning…</source>
        <translation>Das Rad dreht sich…</translation>
    </message>
    <message>
        <source>Click the wheel to skip ahead.</source>
        <translation>Ein Klick aufs Rad kürzt ab.</translation>
    </message>
    <message numerus="yes">
        <source>That game ended after %n rounds. A new one is ready.</source>
        <comment>That game ended after one round. A new one is ready.</comment>
        <translation>
            <numerusform>Das Spiel endete nach einer Runde. Ein neues steht bereit.</numerusform>
            <numerusform>Das Spiel endete nach %n Runden. Ein neues steht bereit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bids are in.</source>
        <translation>Die Tipps stehen.</translation>
    </message>
    <message>
        <source>Click or flick the wheel, or press Space.</source>
        <translation>Klicke aufs Rad, stoß es an oder drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Place your bid.</source>
        <translation>Gib deinen Tipp ab.</translation>
    </message>
    <message>
        <source>Wide slices are drawn more often.</source>
        <translation>Breite Felder werden öfter gezogen.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>How many numbers the wheel has.</extracomment>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Your bid</source>
        <translation>Dein Tipp</translation>
    </message>
    <message>
        <source>Ring of numbers</source>
        <translation>Zahlenring</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>Zum vorigen Spiel</translation>
    </message>
    <message>
        <source>Open the game!</source>
        <extracomment>In Portuguese: Abra o jogo!</extracomment>
        <translation>Aufdecken!</translation>
    </message>
    <message>
        <source>Show and edit the weights, and test the wheel with many draws. You can also type “Abra o jogo!”</source>
        <translation>Die Gewichte zeigen und ändern und das Rad mit vielen Ziehungen testen. Du kannst auch „Abra o jogo!“ eingeben.</translation>
    </message>
    <message>
        <source>Cash out</source>
        <translation>Abrechnen</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A button that spins the wheel.</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Distance is counted around this ring. Click a number to bid it.</source>
        <translation>Der Abstand wird in diesem Ring gezählt. Klicke auf eine Zahl, um auf sie zu tippen.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Dein Stand: %1</translation>
    </message>
    <message>
        <source>Enter bids %1.</source>
        <translation>Mit Enter tippst du auf die %1.</translation>
    </message>
    <message>
        <source>The slices only look equal. Learn their weights from the draws.</source>
        <translation>Die Felder sehen nur gleich aus. Die Ziehungen verraten ihre Gewichte.</translation>
    </message>
</context>
<context>
    <name>alea::gui::GameRecord</name>
    <message>
        <source>The bid nearer to the drawn number, counted around the ring, wins 10 points. An exact hit wins 100. A tie is yours.</source>
        <translation>Der Tipp, der im Ring näher an der gezogenen Zahl liegt, gewinnt 10 Punkte, ein Volltreffer 100. Bei Gleichstand gewinnst du.</translation>
    </message>
    <message>
        <source>Your rounds and your running score will appear here.</source>
        <translation>Hier erscheinen deine Runden und dein Punktestand.</translation>
    </message>
    <message>
        <source>Rounds so far</source>
        <translation>Bisherige Runden</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>What is shown of the game so far.</extracomment>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
</context>
<context>
    <name>alea::gui::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>alea::gui::HeroFiles</name>
    <message>
        <source>Export hero</source>
        <translation>Held exportieren</translation>
    </message>
    <message>
        <source>Alea heroes (*.alea)</source>
        <translation>Alea-Helden (*.alea)</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Porträt wählen</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png)</source>
        <translation>Bilder (*.jpg *.jpeg *.png)</translation>
    </message>
</context>
<context>
    <name>alea::gui::HeroHeader</name>
    <message>
        <source>Opens the list of heroes</source>
        <translation>Öffnet die Liste der Helden</translation>
    </message>
    <message>
        <source>Hero&apos;s name</source>
        <translation>Name des Helden</translation>
    </message>
    <message>
        <source>Import a hero…</source>
        <translation>Held importieren…</translation>
    </message>
    <message>
        <source>Open heroes from Optolith, Helden-Software or Alea</source>
        <translation>Helden aus Optolith, Helden-Software oder Alea öffnen</translation>
    </message>
    <message>
        <source>or pick an edition:</source>
        <translation>oder Edition wählen:</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rast</translation>
    </message>
    <message>
        <source>A night&apos;s regeneration, and fresh fate points</source>
        <translation>Regeneration über Nacht und frische Schips</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>The game master&apos;s view of all heroes</source>
        <translation>Alle Helden im Blick, für die Spielleitung</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change attributes, values, traits and gear</source>
        <translation>Eigenschaften, Werte, Merkmale und Ausrüstung ändern</translation>
    </message>
    <message>
        <source>More about this hero</source>
        <translation>Mehr zu diesem Helden</translation>
    </message>
    <message>
        <source>Change the rules, or duplicate, export, print or delete this hero</source>
        <translation>Regeln wechseln oder diesen Helden duplizieren, exportieren, drucken oder löschen</translation>
    </message>
    <message>
        <source>Derived values</source>
        <translation>Abgeleitete Werte</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Choose a portrait…</source>
        <translation>Porträt &amp;wählen…</translation>
    </message>
    <message>
        <source>&amp;Remove the portrait</source>
        <translation>Porträt &amp;entfernen</translation>
    </message>
    <message>
        <source>These rules do not allow some of the hero&apos;s numbers, such as a value below 0. Each will move to the nearest allowed one.</source>
        <translation>Diese Regeln erlauben manche Werte des Helden nicht, etwa einen Wert unter 0. Jeder wird zum nächsten erlaubten Wert.</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>Regeln wechseln</translation>
    </message>
</context>
<context>
    <name>alea::gui::HeroImportView</name>
    <message>
        <source>Encumbrance</source>
        <translation>BE der Rüstung</translation>
    </message>
    <message>
        <source>Life points</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>Astral points</source>
        <translation>Astralpunkte</translation>
    </message>
    <message>
        <source>Karma points</source>
        <translation>Karmapunkte</translation>
    </message>
    <message numerus="yes">
        <source>%n more talents or spells lack an attribute.</source>
        <comment>%n more talent or spell lacks an attribute.</comment>
        <translation>
            <numerusform>Bei %n weiteren Talent oder Zauber fehlt eine Eigenschaft.</numerusform>
            <numerusform>Bei %n weiteren Talenten oder Zaubern fehlt eine Eigenschaft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>%1 was updated from %2:</source>
        <extracomment>%1 is a hero&apos;s name, and %2 the program that wrote the file.</extracomment>
        <translation>%1 wurde aus %2 aktualisiert:</translation>
    </message>
    <message>
        <source>%1 is already as in this file from %2.</source>
        <translation>%1 ist schon auf dem Stand dieser Datei aus %2.</translation>
    </message>
    <message>
        <source>%1 is new, from %2: %3.</source>
        <extracomment>%1 is a hero&apos;s name, %2 the program that wrote the file, %3 a list such as &quot;59 talents, 3 spells&quot;.</extracomment>
        <translation>%1 ist neu, aus %2: %3.</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 mehr</translation>
    </message>
</context>
<context>
    <name>alea::gui::HistoryPage</name>
    <message>
        <source>Winners so far</source>
        <translation>Bisherige Gewinner</translation>
    </message>
    <message>
        <source>The winners will appear here, with their times.</source>
        <translation>Hier erscheinen die Gewinner mit ihrer Uhrzeit.</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Verlauf leeren</translation>
    </message>
    <message>
        <source>Forget all the winners of this wheel?</source>
        <translation>Alle Gewinner dieses Rads vergessen?</translation>
    </message>
    <message>
        <source>Winners of %1</source>
        <translation>Gewinner von %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::ImportSummary</name>
    <message>
        <source>Import heroes</source>
        <translation>Helden importieren</translation>
    </message>
    <message>
        <source>Heroes of Alea, Optolith and Helden-Software (*.alea *.json *.xml)</source>
        <translation>Helden aus Alea, Optolith und Helden-Software (*.alea *.json *.xml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts wurde importiert</translation>
    </message>
    <message numerus="yes">
        <source>%n heroes imported</source>
        <comment>%n hero imported</comment>
        <translation>
            <numerusform>%n Held importiert</numerusform>
            <numerusform>%n Helden importiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files refused</source>
        <comment>%n file refused</comment>
        <translation>
            <numerusform>%n Datei abgelehnt</numerusform>
            <numerusform>%n Dateien abgelehnt</numerusform>
        </translation>
    </message>
    <message>
        <source>Import summary</source>
        <translation>Importübersicht</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>This is another hero of the same name: add it, and leave the known one as it was</source>
        <translation>Das ist ein anderer Held gleichen Namens: Er kommt hinzu, und der bekannte bleibt, wie er war</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>What was imported</source>
        <translation>Was importiert wurde</translation>
    </message>
</context>
<context>
    <name>alea::gui::InputsPanel</name>
    <message>
        <source>Back to %1</source>
        <extracomment>%1 is a formula such as 2d6.</extracomment>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>Reached: at most %1</source>
        <translation>Erreicht zu höchstens %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>How many dice are rolled.</extracomment>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>Zahl der Würfel</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The total that the player hopes to roll.</extracomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>How a roll meets the target</source>
        <translation>Wie ein Wurf das Ziel erreicht</translation>
    </message>
    <message>
        <source>Rolls</source>
        <extracomment>How many times the dice are rolled.</extracomment>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Number of rolls</source>
        <translation>Zahl der Würfe</translation>
    </message>
    <message>
        <source>Limit on explosions</source>
        <translation>Explosionslimit</translation>
    </message>
    <message>
        <source>A die explodes at most this often. The risk is an upper bound on the chance that the limit changes a roll.</source>
        <translation>Ein Würfel explodiert höchstens so oft. Das Risiko ist eine Obergrenze für die Chance, dass das Limit einen Wurf verändert.</translation>
    </message>
    <message>
        <source>+ Compare</source>
        <translation>+ Vergleich</translation>
    </message>
    <message>
        <source>Add a formula to compare, up to six</source>
        <translation>Eine Formel zum Vergleich hinzufügen, bis zu sechs</translation>
    </message>
    <message>
        <source>Go back to the last formula that the sliders can express</source>
        <translation>Zurück zur letzten Formel, die die Regler darstellen können</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>The same text can mean different things on Roll20 and at other tables</source>
        <translation>Derselbe Text kann bei Roll20 etwas anderes bedeuten als an anderen Tischen</translation>
    </message>
    <message>
        <source>Value of the name</source>
        <translation>Wert des Namens</translation>
    </message>
    <message>
        <source>Sweep “%1”</source>
        <extracomment>%1 is a name in a formula, which then takes each value of a range.</extracomment>
        <translation>„%1“ variieren</translation>
    </message>
    <message>
        <source>Reached: %1</source>
        <extracomment>%1 is an upper bound on the chance that the limit on explosions changes a roll.</extracomment>
        <translation>Erreicht zu %1</translation>
    </message>
    <message>
        <source>Open as a program</source>
        <translation>Als Programm öffnen</translation>
    </message>
</context>
<context>
    <name>alea::gui::ItemForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Stein each</source>
        <translation>Stein je Stück</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Carried in</source>
        <translation>Wo getragen</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Rüstungsschutz</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>BE</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Angelegt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Edit gear</source>
        <translation>Gegenstand bearbeiten</translation>
    </message>
    <message>
        <source>Add gear</source>
        <translation>Gegenstand hinzufügen</translation>
    </message>
    <message>
        <source>Gear needs a name.</source>
        <translation>Ein Gegenstand braucht einen Namen.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
</context>
<context>
    <name>alea::gui::ListPreview</name>
    <message>
        <source>How Alea reads this list</source>
        <translation>So liest Alea diese Liste</translation>
    </message>
    <message>
        <source>The text of the list</source>
        <translation>Der Text der Liste</translation>
    </message>
    <message>
        <source>Lines to skip</source>
        <translation>Kopfzeilen</translation>
    </message>
    <message>
        <source>The header and any titles above the entries</source>
        <translation>Spaltenköpfe und Überschriften über den Einträgen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>Those that roll the faces of a table.</extracomment>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>none: all faces are alike</source>
        <translation>keine: alle Zahlen gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Replace the entries</source>
        <translation>Einträge ersetzen</translation>
    </message>
    <message>
        <source>Add to the wheel</source>
        <translation>Zum Rad hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make a new wheel</source>
        <translation>Neues Rad anlegen</translation>
    </message>
    <message>
        <source>the whole line</source>
        <translation>die ganze Zeile</translation>
    </message>
    <message>
        <source>equal for all</source>
        <translation>für alle gleich</translation>
    </message>
    <message>
        <source>weights in %1</source>
        <translation>Gewichte in %1</translation>
    </message>
    <message>
        <source>faces of dice in %1</source>
        <translation>Würfelzahlen in %1</translation>
    </message>
    <message>
        <source>all columns of text</source>
        <translation>alle Spalten mit Text</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Entries: %1.</source>
        <translation>Einträge: %1.</translation>
    </message>
</context>
<context>
    <name>alea::gui::LogView</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Remove the selected entry, or the latest, and return what it cost</source>
        <translation>Entfernt den gewählten oder letzten Eintrag und erstattet, was er gekostet hat</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the whole log as text</source>
        <translation>Das ganze Protokoll als Text kopieren</translation>
    </message>
    <message>
        <source>Checks, damage and rests will appear here.</source>
        <translation>Hier erscheinen Proben, Schaden und Rasten.</translation>
    </message>
</context>
<context>
    <name>alea::gui::MainWindow</name>
    <message>
        <source>Some changes are not saved, and will be lost if you quit now.</source>
        <translation>Einige Änderungen sind nicht gespeichert und gehen verloren, wenn du Alea jetzt beendest.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Crazy roulette</source>
        <translation>Verrücktes Roulette</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Heldenbogen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Import heroes…</source>
        <translation>Helden &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Crazy &amp;roulette</source>
        <translation>Verrücktes &amp;Roulette</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>&amp;Würfel</translation>
    </message>
    <message>
        <source>&amp;Character sheet</source>
        <translation>&amp;Heldenbogen</translation>
    </message>
    <message>
        <source>&amp;Full screen, enlarged</source>
        <translation>&amp;Vollbild, vergrößert</translation>
    </message>
    <message>
        <source>&amp;About Alea</source>
        <translation>Über &amp;Alea</translation>
    </message>
    <message>
        <source>No &amp;motion</source>
        <translation>&amp;Ohne Bewegung</translation>
    </message>
    <message>
        <source>&amp;Help on this page</source>
        <translation>&amp;Hilfe zu dieser Seite</translation>
    </message>
</context>
<context>
    <name>alea::gui::ModeSection</name>
    <message>
        <source>A draw stands</source>
        <translation>Gleichstand bleibt</translation>
    </message>
    <message>
        <source>I win a draw</source>
        <translation>Gleichstand: ich</translation>
    </message>
    <message>
        <source>They win a draw</source>
        <translation>Gleichstand: Gegner</translation>
    </message>
    <message>
        <source>Typed values</source>
        <extracomment>An opponent whose numbers the player types in.</extracomment>
        <translation>Freie Werte</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The TaP* to be gathered</source>
        <translation>Die zu sammelnden TaP*</translation>
    </message>
    <message>
        <source>Progress towards the goal</source>
        <translation>Fortschritt zum Ziel</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Opponent&apos;s talent</source>
        <translation>Talent des Gegners</translation>
    </message>
    <message>
        <source>Opponent&apos;s first attribute</source>
        <translation>Erste Eigenschaft des Gegners</translation>
    </message>
    <message>
        <source>Opponent&apos;s second attribute</source>
        <translation>Zweite Eigenschaft des Gegners</translation>
    </message>
    <message>
        <source>Opponent&apos;s third attribute</source>
        <translation>Dritte Eigenschaft des Gegners</translation>
    </message>
    <message>
        <source>Opponent&apos;s talent value</source>
        <translation>Talentwert des Gegners</translation>
    </message>
    <message>
        <source>Their modifier</source>
        <translation>Gegner-Mod.</translation>
    </message>
    <message>
        <source>Opponent&apos;s modifier</source>
        <translation>Modifikator des Gegners</translation>
    </message>
    <message>
        <source>Who wins a draw</source>
        <translation>Wer bei Gleichstand gewinnt</translation>
    </message>
    <message>
        <source>A draw goes to the passive side, if there is one</source>
        <translation>Bei Gleichstand gewinnt die passive Seite, falls es eine gibt</translation>
    </message>
</context>
<context>
    <name>alea::gui::MoreOddsSection</name>
    <message>
        <source>Which odds</source>
        <translation>Welche Chancen</translation>
    </message>
    <message>
        <source>Chances of each result</source>
        <translation>Chance jedes Ergebnisses</translation>
    </message>
    <message>
        <source>By modifier</source>
        <translation>Nach Modifikator</translation>
    </message>
    <message>
        <source>By result</source>
        <translation>Nach Ergebnis</translation>
    </message>
</context>
<context>
    <name>alea::gui::NamedPanel</name>
    <message>
        <source>Lists (*.txt *.csv *.tsv *.md);;All files (*)</source>
        <translation>Listen (*.txt *.csv *.tsv *.md);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>Liste öffnen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Als Text</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Paste a list</source>
        <translation>Liste &amp;einfügen</translation>
    </message>
    <message>
        <source>Paste with a pre&amp;view…</source>
        <translation>Mit &amp;Vorschau einfügen…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
</context>
<context>
    <name>alea::gui::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close (%1 more)</source>
        <translation>Schließen (noch %1)</translation>
    </message>
</context>
<context>
    <name>alea::gui::NumberBox</name>
    <message>
        <source>%1: enter a number from %2 to %3.</source>
        <extracomment>%1 is the name of a field.</extracomment>
        <translation>%1: Gib eine Zahl von %2 bis %3 ein.</translation>
    </message>
</context>
<context>
    <name>alea::gui::OddsPage</name>
    <message>
        <source>Roll</source>
        <extracomment>Button: roll the dice.</extracomment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Roll the formula (Enter)</source>
        <translation>Die Formel würfeln (Enter)</translation>
    </message>
    <message>
        <source>%1 of rolls are lower, %2 the same, %3 higher.</source>
        <translation>%1 der Würfe sind niedriger, %2 gleich, %3 höher.</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <extracomment>%1 lists the totals of earlier rolls.</extracomment>
        <translation>Davor: %1</translation>
    </message>
    <message>
        <source>Exactly each total</source>
        <translation>Genau das Ergebnis</translation>
    </message>
    <message>
        <source>At least each total</source>
        <translation>Mindestens das Ergebnis</translation>
    </message>
    <message>
        <source>At most each total</source>
        <translation>Höchstens das Ergebnis</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Logarithmische Skala</translation>
    </message>
    <message>
        <source>Whole range, with thin tails</source>
        <translation>Ganzer Bereich, mit dünnen Ausläufern</translation>
    </message>
    <message>
        <source>No target: lead with the mean</source>
        <translation>Ohne Ziel: Mittelwert zuerst</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>Wer schlägt wen</translation>
    </message>
    <message>
        <source>Click a bar or move Target for the chance of a total.</source>
        <translation>Klicke auf einen Balken oder wähle ein Ziel, um seine Chance zu sehen.</translation>
    </message>
    <message>
        <source>At least once</source>
        <translation>Mindestens einmal</translation>
    </message>
    <message>
        <source>Number of hits</source>
        <translation>Zahl der Treffer</translation>
    </message>
    <message>
        <source>Common mistake: adding the chances up</source>
        <translation>Häufiger Fehler: Chancen addieren</translation>
    </message>
</context>
<context>
    <name>alea::gui::OpenedPanel</name>
    <message>
        <source>Draws</source>
        <extracomment>How many times the wheel is drawn from.</extracomment>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Neu ziehen</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Weights, probabilities and frequencies</source>
        <translation>Gewichte, Wahrscheinlichkeiten und Häufigkeiten</translation>
    </message>
    <message>
        <source>Double-click a weight to change it. That starts a new game.</source>
        <translation>Ein Doppelklick ändert ein Gewicht. Damit beginnt ein neues Spiel.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Tabelle als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export the picture as PNG…</source>
        <translation>Bild als PNG exportieren…</translation>
    </message>
    <message>
        <source>Opened wheel</source>
        <translation>Aufgedecktes Rad</translation>
    </message>
</context>
<context>
    <name>alea::gui::OptionsSection</name>
    <message>
        <source>Specialised in: %1</source>
        <translation>Spezialisiert auf: %1</translation>
    </message>
    <message>
        <source>Wild magic</source>
        <extracomment>The disadvantages Wilde Magie and Tollpatsch.</extracomment>
        <translation>Wilde Magie</translation>
    </message>
    <message>
        <source>Clumsy</source>
        <translation>Tollpatsch</translation>
    </message>
    <message>
        <source>Shift of the first attribute</source>
        <translation>Modifikator der ersten Teilprobe</translation>
    </message>
    <message>
        <source>Counts for this attribute alone. Plus is easier.</source>
        <translation>Gilt nur für diese Eigenschaft. Plus erleichtert.</translation>
    </message>
    <message>
        <source>Shift of the second attribute</source>
        <translation>Modifikator der zweiten Teilprobe</translation>
    </message>
    <message>
        <source>Shift of the third attribute</source>
        <translation>Modifikator der dritten Teilprobe</translation>
    </message>
    <message>
        <source>Specialisation</source>
        <translation>Spezialisierung</translation>
    </message>
    <message>
        <source>Adds 2 to the talent value</source>
        <translation>Erhöht den Talentwert um 2</translation>
    </message>
    <message>
        <source>Encumbrance counts</source>
        <translation>BE zählt</translation>
    </message>
    <message>
        <source>For this talent that is the game master&apos;s call</source>
        <translation>Bei diesem Talent ist das ein Meisterentscheid</translation>
    </message>
    <message>
        <source>Aptitude</source>
        <translation>Begabung</translation>
    </message>
    <message>
        <source>Re-roll one die and keep the lower face</source>
        <translation>Einen Würfel neu würfeln und die niedrigere Zahl behalten</translation>
    </message>
    <message>
        <source>Incompetent</source>
        <translation>Unfähig</translation>
    </message>
    <message>
        <source>The best die must be re-rolled</source>
        <translation>Der beste Würfel muss neu gewürfelt werden</translation>
    </message>
    <message>
        <source>A 19 counts as a 20 towards a botch</source>
        <translation>Für Patzer zählt eine 19 als 20</translation>
    </message>
    <message>
        <source>Fixed matrix</source>
        <translation>Feste Matrix</translation>
    </message>
    <message>
        <source>Two 20s botch only if the third die is 18 or more</source>
        <translation>Eine Doppel-20 ist nur ein Patzer, wenn der dritte Würfel mindestens 18 zeigt</translation>
    </message>
    <message>
        <source>Needs no movement or speech</source>
        <translation>Ohne Bewegung und Sprache</translation>
    </message>
    <message>
        <source>Paralysis then does not count</source>
        <translation>Paralyse zählt dann nicht</translation>
    </message>
    <message>
        <source>Pleases the hero&apos;s god</source>
        <translation>Der Gottheit gefällig</translation>
    </message>
    <message>
        <source>Rapture then helps</source>
        <translation>Entrückung hilft dann</translation>
    </message>
</context>
<context>
    <name>alea::gui::OutputList</name>
    <message>
        <source>All outputs</source>
        <translation>Alle Ausgaben</translation>
    </message>
    <message>
        <source>Show all outputs or none. A double click on a row shows only that one</source>
        <translation>Alle Ausgaben zeigen oder keine. Ein Doppelklick auf eine Zeile zeigt nur diese</translation>
    </message>
    <message>
        <source>Show only this output</source>
        <translation>Nur diese Ausgabe zeigen</translation>
    </message>
    <message>
        <source>Show only this curve</source>
        <translation>Nur diese Kurve zeigen</translation>
    </message>
    <message>
        <source>Show all with this value of the loop</source>
        <translation>Alle mit diesem Wert der Schleife zeigen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
</context>
<context>
    <name>alea::gui::PageView</name>
    <message>
        <source>Nothing on the sheet fits. Ctrl+T adds it.</source>
        <translation>Nichts auf dem Bogen passt. Strg+T fügt es hinzu.</translation>
    </message>
    <message>
        <source>Nothing here yet.</source>
        <translation>Hier steht noch nichts.</translation>
    </message>
</context>
<context>
    <name>alea::gui::PagesPanel</name>
    <message>
        <source>Page of the sheet</source>
        <translation>Seite des Heldenbogens</translation>
    </message>
    <message>
        <source>Search the sheet</source>
        <translation>Heldenbogen durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Searches all pages. A modifier may follow the name: perc -2</source>
        <translation>Sucht auf allen Seiten. Dem Namen darf ein Modifikator folgen: sinn -2</translation>
    </message>
    <message>
        <source>Entries of the page</source>
        <translation>Einträge der Seite</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Notes: people, places, debts…</source>
        <translation>Notizen: Leute, Orte, Schulden…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Add to this page…</source>
        <translation>Auf dieser Seite &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Details…</source>
        <translation>Eintrag &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Pin to the top</source>
        <translation>Oben an&amp;pinnen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Talents</source>
        <extracomment>The pages of the character sheet. Keep them short.</extracomment>
        <translation>Talente</translation>
    </message>
    <message>
        <source>Liturgies</source>
        <translation>Liturgien</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Type a value; Enter moves down.</source>
        <translation>Wert tippen; Enter geht weiter.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
</context>
<context>
    <name>alea::gui::Paper</name>
    <message>
        <source>Alea, page %1</source>
        <translation>Alea, Seite %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::PartyTotalsView</name>
    <message>
        <source>Heroes who must pass</source>
        <translation>Nötige Erfolge</translation>
    </message>
    <message>
        <source>%1 of %2 passed.</source>
        <translation>Bestanden: %1 von %2.</translation>
    </message>
    <message>
        <source>A botch fails the group check.</source>
        <translation>Ein Patzer lässt die Gruppenprobe scheitern.</translation>
    </message>
    <message numerus="yes">
        <source>%n heroes have yet to roll.</source>
        <comment>%n hero has yet to roll.</comment>
        <translation>
            <numerusform>%n Held muss noch würfeln.</numerusform>
            <numerusform>%n Helden müssen noch würfeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <translation>Das Ziel ist erreicht.</translation>
    </message>
    <message>
        <source>The goal is missed.</source>
        <translation>Das Ziel ist verfehlt.</translation>
    </message>
    <message>
        <source>At least %1: %2</source>
        <translation>Mindestens %1: %2</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Heroes who pass</source>
        <translation>Erfolgreiche Helden</translation>
    </message>
    <message>
        <source>%1 needed</source>
        <extracomment>Followed by a number and its chance. %1 is QS or TaP*.</extracomment>
        <translation>Nötige %1</translation>
    </message>
    <message>
        <source>%1 in all.</source>
        <extracomment>%1 is such as &quot;QS 4&quot;.</extracomment>
        <translation>Zusammen %1.</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <extracomment>%1 is such as &quot;QS in all&quot;.</extracomment>
        <translation>%1, mindestens</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <extracomment>%1 is QS or TaP*.</extracomment>
        <translation>%1 zusammen</translation>
    </message>
    <message>
        <source>%1; one botch voids all</source>
        <translation>%1; ein Patzer verdirbt alles</translation>
    </message>
</context>
<context>
    <name>alea::gui::PartyView</name>
    <message>
        <source>Search talents and attributes</source>
        <translation>Talente und Eigenschaften suchen</translation>
    </message>
    <message>
        <source>Talent or attribute</source>
        <translation>Talent oder Eigenschaft</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Roll for all</source>
        <translation>Für alle würfeln</translation>
    </message>
    <message>
        <source>Clear dice</source>
        <translation>Würfel leeren</translation>
    </message>
    <message>
        <source>that all pass</source>
        <translation>dass alle bestehen</translation>
    </message>
    <message>
        <source>that at least one passes</source>
        <translation>dass mind. einer besteht</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Group check</source>
        <translation>Gruppenprobe</translation>
    </message>
    <message>
        <source>Whose check it is</source>
        <translation>Wer die Probe ablegt</translation>
    </message>
    <message>
        <source>Heroes of one rule set make a check together</source>
        <translation>Helden derselben Edition legen die Probe gemeinsam ab</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>The dice show here alone, and enter no hero&apos;s log</source>
        <translation>Die Würfel stehen nur hier und in keinem Protokoll</translation>
    </message>
    <message>
        <source>For the next round. The log keeps the rolls.</source>
        <translation>Für die nächste Runde. Das Protokoll behält die Würfe.</translation>
    </message>
</context>
<context>
    <name>alea::gui::PaymentSection</name>
    <message>
        <source>Points to pay</source>
        <translation>Zu zahlende Punkte</translation>
    </message>
    <message>
        <source>The rules leave this cost to the game master</source>
        <translation>Diese Kosten sind Meisterentscheid</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <extracomment>A button. %1 is such as &quot;4 AsP&quot;.</extracomment>
        <translation>%1 zahlen</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Bezahlen</translation>
    </message>
    <message>
        <source>Pay…</source>
        <translation>Bezahlen…</translation>
    </message>
    <message>
        <source>The full cost</source>
        <translation>Die vollen Kosten</translation>
    </message>
    <message>
        <source>Half the cost</source>
        <translation>Die halben Kosten</translation>
    </message>
    <message>
        <source>A third of the cost</source>
        <translation>Ein Drittel der Kosten</translation>
    </message>
    <message>
        <source>%1 paid</source>
        <extracomment>%1 is such as &quot;4 AsP&quot;.</extracomment>
        <translation>%1 bezahlt</translation>
    </message>
    <message>
        <source>%1 for good</source>
        <extracomment>So many points of a cost are lost permanently.</extracomment>
        <translation>%1 permanent</translation>
    </message>
</context>
<context>
    <name>alea::gui::PoolStrip</name>
    <message>
        <source>A click on a coin spends it, or takes it back.</source>
        <translation>Ein Klick auf einen Schip gibt ihn aus oder holt ihn zurück.</translation>
    </message>
    <message>
        <source>Click and type -7, +1d6, or 25/32 for the points and their maximum.</source>
        <translation>Klicke und tippe -7, +1W6 oder 25/32 für Stand und Maximum.</translation>
    </message>
</context>
<context>
    <name>alea::gui::PortraitView</name>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Porträt wählen</translation>
    </message>
</context>
<context>
    <name>alea::gui::Printing</name>
    <message>
        <source>The printer did not take the pages. Try Save as PDF.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen. Versuche „Als PDF speichern“.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF was not saved. %1</source>
        <translation>Das PDF wurde nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::ProgramPage</name>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Write or paste an AnyDice program, such as: output 3d6</source>
        <translation>Schreibe ein AnyDice-Programm oder füge eines ein, etwa: output 3d6</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>Klicke, um zur Stelle zu springen</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>alea::gui::ProgramShelf</name>
    <message>
        <source>Open a program file…</source>
        <translation>Programmdatei öffnen…</translation>
    </message>
    <message>
        <source>Save the program as a file…</source>
        <translation>Programm als Datei speichern…</translation>
    </message>
    <message>
        <source>Save this program…</source>
        <translation>Dieses Programm speichern…</translation>
    </message>
    <message>
        <source>Back to the previous program</source>
        <translation>Zurück zum vorigen Programm</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Programm öffnen</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Programm speichern</translation>
    </message>
</context>
<context>
    <name>alea::gui::RestCard</name>
    <message>
        <source>A night&apos;s rest</source>
        <translation>Regeneration über Nacht</translation>
    </message>
    <message>
        <source>Added to each d6</source>
        <translation>Modifikator je W6</translation>
    </message>
    <message>
        <source>Harsh surroundings</source>
        <translation>Widrige Umgebung</translation>
    </message>
    <message>
        <source>Halves what is regained</source>
        <translation>Halbiert die Regeneration</translation>
    </message>
    <message>
        <source>Sick or poisoned</source>
        <translation>Krank oder vergiftet</translation>
    </message>
    <message>
        <source>Nothing is regained</source>
        <translation>Keine Regeneration</translation>
    </message>
    <message>
        <source>Type the dice in this order, or leave a field empty to have them rolled.</source>
        <translation>Gib die Würfel in dieser Reihenfolge ein, oder lass ein Feld leer, damit Alea würfelt.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Rasten</translation>
    </message>
    <message>
        <source>Refill fate points</source>
        <translation>Schips auffüllen</translation>
    </message>
    <message>
        <source>For a new evening of play. A rest does not refill them.</source>
        <translation>Für einen neuen Spielabend. Eine Rast füllt sie nicht auf.</translation>
    </message>
    <message>
        <source>rolled</source>
        <extracomment>In an empty field for dice: they will be rolled.</extracomment>
        <translation>Alea würfelt</translation>
    </message>
    <message>
        <source>Dice of %1</source>
        <translation>Würfel von %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::ResultCard</name>
    <message>
        <source>Show this chart</source>
        <translation>Dieses Diagramm zeigen</translation>
    </message>
    <message>
        <source>Fold this chart away</source>
        <translation>Dieses Diagramm einklappen</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A button with the choices of how to draw a chart.</extracomment>
        <translation>Ansicht</translation>
    </message>
</context>
<context>
    <name>alea::gui::ResultsPanel</name>
    <message>
        <source>Close this explanation</source>
        <translation>Diese Erklärung schließen</translation>
    </message>
</context>
<context>
    <name>alea::gui::RollSection</name>
    <message>
        <source>Roll</source>
        <extracomment>A button. It reads &quot;Judge&quot; once the player has typed dice, and gives their verdict.</extracomment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Werten</translation>
    </message>
    <message>
        <source>Routine: %1</source>
        <translation>Routine: %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Opponent&apos;s dice</source>
        <translation>Gegnerwürfel</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Pass without rolling</source>
        <translation>Ohne Wurf bestehen</translation>
    </message>
    <message>
        <source>Your dice, such as %1</source>
        <extracomment>An example of what to type.</extracomment>
        <translation>Deine Würfel, etwa %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::RosterRow</name>
    <message>
        <source>Untick a hero who is not at the table</source>
        <translation>Nimm den Haken weg, wenn der Held nicht am Tisch sitzt</translation>
    </message>
    <message>
        <source>Open this hero&apos;s sheet</source>
        <translation>Diesen Heldenbogen öffnen</translation>
    </message>
    <message>
        <source>Derived values</source>
        <translation>Abgeleitete Werte</translation>
    </message>
    <message>
        <source>%1 is at the table</source>
        <translation>%1 sitzt am Tisch</translation>
    </message>
</context>
<context>
    <name>alea::gui::RouletteTab</name>
    <message>
        <source>Game</source>
        <extracomment>The roulette with bids, as against &quot;Just spin&quot;.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Just spin</source>
        <translation>Nur drehen</translation>
    </message>
    <message>
        <source>Kind of wheel</source>
        <translation>Art des Rads</translation>
    </message>
    <message>
        <source>Spin length</source>
        <translation>Drehdauer</translation>
    </message>
    <message>
        <source>No motion</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>The length of a spin.</extracomment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>The length of a spin.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>The length of a spin.</extracomment>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Wheel. Press Space to spin it.</source>
        <translation>Rad. Drehe es mit der Leertaste.</translation>
    </message>
</context>
<context>
    <name>alea::gui::SecondStart</name>
    <message>
        <source>Alea is already running, but does not answer. Close it, then start Alea again.</source>
        <translation>Alea läuft bereits, antwortet aber nicht. Beende es und starte Alea dann neu.</translation>
    </message>
</context>
<context>
    <name>alea::gui::SetupBar</name>
    <message>
        <source>“%1” is saved already. Replace it?</source>
        <translation>„%1“ ist schon gespeichert. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Delete the saved “%1”?</source>
        <translation>„%1“ aus den gespeicherten Formeln löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>Opens the menu of saved formulas.</extracomment>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>alea::gui::SheetPainter</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>alea::gui::SheetTab</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Delete “%1”? You can undo this until you close Alea.</source>
        <translation>„%1“ löschen? Du kannst das rückgängig machen, bis du Alea schließt.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;New hero</source>
        <translation>&amp;Neuer Held</translation>
    </message>
    <message>
        <source>&amp;Rename hero</source>
        <translation>Held &amp;umbenennen</translation>
    </message>
    <message>
        <source>D&amp;uplicate hero</source>
        <translation>Held du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;Export hero…</source>
        <translation>Held &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Delete hero…</source>
        <translation>Held &amp;löschen…</translation>
    </message>
    <message>
        <source>Print the table of &amp;odds too</source>
        <translation>&amp;Chancentabelle mitdrucken</translation>
    </message>
    <message>
        <source>&amp;Find on the sheet</source>
        <translation>Auf dem Bogen &amp;suchen</translation>
    </message>
    <message>
        <source>Edit &amp;hero</source>
        <translation>Held ä&amp;ndern</translation>
    </message>
    <message>
        <source>Change &amp;life points</source>
        <translation>&amp;Lebenspunkte ändern</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>Spiel&amp;tisch</translation>
    </message>
    <message>
        <source>Delete hero</source>
        <translation>Held löschen</translation>
    </message>
    <message>
        <source>Attac&amp;k</source>
        <translation>An&amp;greifen</translation>
    </message>
    <message>
        <source>Defe&amp;nd</source>
        <translation>&amp;Verteidigen</translation>
    </message>
    <message>
        <source>Take a h&amp;it</source>
        <translation>Treffer einstec&amp;ken</translation>
    </message>
    <message>
        <source>An&amp;other hero…</source>
        <translation>Anderer &amp;Held…</translation>
    </message>
    <message>
        <source>Res&amp;t…</source>
        <translation>Ra&amp;st…</translation>
    </message>
</context>
<context>
    <name>alea::gui::SpinOptions</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Winners at once</source>
        <translation>Gewinner pro Dreh</translation>
    </message>
    <message>
        <source>Remove winners automatically</source>
        <translation>Gewinner automatisch entfernen</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Bold</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Kräftig</translation>
    </message>
    <message>
        <source>Pastel</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Pastell</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Stage (F11)</source>
        <translation>Bühne (F11)</translation>
    </message>
    <message>
        <source>The colour behind the wheel in full screen. A stream can key it out.</source>
        <translation>Die Farbe hinter dem Rad im Vollbild. Im Stream lässt sie sich per Chroma-Key ausblenden.</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>Wie das Fenster</translation>
    </message>
    <message>
        <source>Green screen</source>
        <translation>Greenscreen</translation>
    </message>
    <message>
        <source>Blue screen</source>
        <translation>Bluescreen</translation>
    </message>
    <message>
        <source>Magenta screen</source>
        <translation>Magenta</translation>
    </message>
</context>
<context>
    <name>alea::gui::SplitCard</name>
    <message>
        <source>How much of each talent goes to AT? The rest goes to PA.</source>
        <translation>Wie viel von jedem Talent geht auf AT? Der Rest geht auf PA.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>alea::gui::StrikePanel</name>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Lower the modifier</source>
        <translation>Modifikator senken</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Raise the modifier</source>
        <translation>Modifikator erhöhen</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Umstände</translation>
    </message>
    <message>
        <source>Points for Forceful Blow</source>
        <translation>Ansage für Wuchtschlag</translation>
    </message>
    <message>
        <source>Feint</source>
        <translation>Finte</translation>
    </message>
    <message>
        <source>Points for Feint</source>
        <translation>Ansage für Finte</translation>
    </message>
    <message>
        <source>The target&apos;s defence, for the advice; 0 for none</source>
        <translation>Verteidigung des Ziels, für die Empfehlung; 0 für keine</translation>
    </message>
    <message>
        <source>The target&apos;s protection, for the advice</source>
        <translation>Rüstungsschutz des Ziels, für die Empfehlung</translation>
    </message>
    <message>
        <source>The odds of each way to roll</source>
        <translation>Manöver und Verteidigungen mit ihren Chancen</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>Marks the manoeuvre or defence with the best odds. Keep it short.</extracomment>
        <translation>optimal</translation>
    </message>
    <message>
        <source>What to roll</source>
        <translation>Was gewürfelt wird</translation>
    </message>
    <message>
        <source>Forceful</source>
        <translation>Wucht</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>Treffer einstecken</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is &quot;AT 14 against defence 4, RS 1&quot;, for the attack after the one that was just rolled.</extracomment>
        <translation>Dann: %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::StrikeVerdictView</name>
    <message>
        <source>Spend a fate point (Ctrl+Enter)</source>
        <translation>Schicksalspunkt einsetzen (Strg+Enter)</translation>
    </message>
    <message>
        <source>Type what your dice show and press Enter, or leave the field empty to have them rolled.</source>
        <translation>Gib ein, was deine Würfel zeigen, und drücke Enter, oder lass das Feld leer, damit Alea würfelt.</translation>
    </message>
    <message>
        <source>Fate point</source>
        <translation>Schicksalspunkt</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>alea::gui::SubjectSection</name>
    <message>
        <source>Free check</source>
        <translation>Freie Probe</translation>
    </message>
    <message>
        <source>First attribute</source>
        <translation>Erste Eigenschaft</translation>
    </message>
    <message>
        <source>Second attribute</source>
        <translation>Zweite Eigenschaft</translation>
    </message>
    <message>
        <source>Third attribute</source>
        <translation>Dritte Eigenschaft</translation>
    </message>
    <message>
        <source>Talent value</source>
        <translation>Talentwert</translation>
    </message>
    <message>
        <source>Open attributes</source>
        <translation>Eigenschaftswahl</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Lower the modifier</source>
        <translation>Modifikator senken</translation>
    </message>
    <message>
        <source>Raise the modifier</source>
        <translation>Modifikator erhöhen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Kind of check</source>
        <translation>Art der Probe</translation>
    </message>
    <message>
        <source>Specialisation, shifts and traits</source>
        <translation>Spezialisierung, Teilproben, Vor- und Nachteile</translation>
    </message>
    <message>
        <source>+ makes it stronger</source>
        <extracomment>Beside the modifier of a bad trait (Schlechte Eigenschaft).</extracomment>
        <translation>+ verstärkt sie</translation>
    </message>
    <message>
        <source>Single</source>
        <extracomment>Kinds of check. Cumulative is the Sammelprobe of DSA 5, Long its counterpart in 4.1.</extracomment>
        <translation>Einzeln</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Sammelprobe</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>alea::gui::SweepPage</name>
    <message>
        <source>Sweep</source>
        <extracomment>The page on which a name in a formula takes each value of a range.</extracomment>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>As in &quot;n from 1 to 12&quot;.</extracomment>
        <translation>bis</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Letzter Wert</translation>
    </message>
    <message>
        <source>What the curves show</source>
        <translation>Was die Kurven zeigen</translation>
    </message>
    <message>
        <source>Write a name for any number in a formula, and see the odds at each of its values: d20+7 &gt;= ac, or in brackets within dice, (n)d10cs&gt;=8.</source>
        <translation>Schreibe in einer Formel einen Namen statt einer Zahl und sieh die Chancen für jeden seiner Werte: W20+7 &gt;= rk, oder in Würfeln mit Klammern, (n)W10cs&gt;=8.</translation>
    </message>
    <message>
        <source>Show an example</source>
        <translation>Beispiel zeigen</translation>
    </message>
    <message>
        <source>The curves appear once a formula holds a name.</source>
        <translation>Die Kurven erscheinen, sobald eine Formel einen Namen enthält.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>%1 from</source>
        <extracomment>As in &quot;n from 1 to 12&quot;.</extracomment>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Chance of the target</source>
        <translation>Chance auf das Ziel</translation>
    </message>
</context>
<context>
    <name>alea::gui::TableFight</name>
    <message>
        <source>Each hero&apos;s chance alone against each foe</source>
        <translation>Chance jedes Helden allein gegen jeden Gegner</translation>
    </message>
    <message>
        <source>never ends</source>
        <translation>endlos</translation>
    </message>
    <message>
        <source>As they are now, with the weapon in hand and no manoeuvre. A dash stands where one is down, has too many life points, or holds a weapon with a “?”.</source>
        <translation>Im jetzigen Zustand, mit der Waffe in der Hand und ohne Manöver. Ein Strich heißt: kampfunfähig, zu viele Lebenspunkte oder eine Waffe mit „?“.</translation>
    </message>
</context>
<context>
    <name>alea::gui::TablePage</name>
    <message>
        <source>‹ Sheet</source>
        <translation>‹ Bogen</translation>
    </message>
    <message>
        <source>Back to the character sheet</source>
        <translation>Zurück zum Heldenbogen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Spieltisch</translation>
    </message>
    <message>
        <source>Rest for all</source>
        <translation>Rast für alle</translation>
    </message>
    <message>
        <source>A night&apos;s regeneration, and fresh fate points</source>
        <translation>Regeneration über Nacht und frische Schips</translation>
    </message>
    <message>
        <source>Page of the table</source>
        <translation>Seite des Spieltischs</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kampf</translation>
    </message>
</context>
<context>
    <name>alea::gui::TalentForm</name>
    <message>
        <source>Add a talent or spell</source>
        <translation>Talent oder Zauber hinzufügen</translation>
    </message>
    <message>
        <source>Edit talent</source>
        <translation>Talent bearbeiten</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>An attribute that is picked at each check.</extracomment>
        <translation>offen</translation>
    </message>
    <message>
        <source>A talent needs a name.</source>
        <translation>Ein Talent braucht einen Namen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talent</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Liturgy</source>
        <translation>Liturgie</translation>
    </message>
    <message>
        <source>Combat talent</source>
        <translation>Kampftalent</translation>
    </message>
    <message>
        <source>Listed apart, and not rolled on three dice</source>
        <translation>Steht gesondert und wird nicht mit drei Würfeln geprobt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>First attribute</source>
        <translation>Erste Eigenschaft</translation>
    </message>
    <message>
        <source>Second attribute</source>
        <translation>Zweite Eigenschaft</translation>
    </message>
    <message>
        <source>Third attribute</source>
        <translation>Dritte Eigenschaft</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Talent value</source>
        <translation>Talentwert</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>BE</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Zählt nicht</translation>
    </message>
    <message>
        <source>Counts if the game master says so</source>
        <translation>Zählt nach Meisterentscheid</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>BE times</source>
        <translation>BE mal</translation>
    </message>
    <message>
        <source>Factor of the encumbrance</source>
        <translation>Faktor der BE</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>Number added to the encumbrance</source>
        <translation>Zahl, die zur BE addiert wird</translation>
    </message>
    <message>
        <source>Specialisations</source>
        <translation>Spezialisierungen</translation>
    </message>
    <message>
        <source>Trees; Ice</source>
        <translation>Bäume; Eis</translation>
    </message>
    <message>
        <source>Put a semicolon between two specialisations</source>
        <translation>Trenne Spezialisierungen mit einem Semikolon</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>0 has it asked at the first casting</source>
        <translation>Bei 0 fragt Alea beim ersten Wirken nach</translation>
    </message>
    <message>
        <source>Resisted by</source>
        <translation>Modifiziert um</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>nothing</source>
        <extracomment>No SK, ZK or MR counts against a spell.</extracomment>
        <translation>nichts</translation>
    </message>
</context>
<context>
    <name>alea::gui::TeamsPage</name>
    <message>
        <source>Teams</source>
        <extracomment>How many teams there are to be.</extracomment>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Deal teams</source>
        <translation>Teams auslosen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Everyone who is present is dealt into teams of equal size. Weights play no part.</source>
        <translation>Alle Anwesenden werden auf gleich große Teams verteilt. Gewichte spielen keine Rolle.</translation>
    </message>
</context>
<context>
    <name>alea::gui::TextPage</name>
    <message>
        <source>Entries as text</source>
        <translation>Einträge als Text</translation>
    </message>
    <message>
        <source>Discard the text</source>
        <translation>Text verwerfen</translation>
    </message>
    <message>
        <source>One name a line, with a weight if you like: “Wolves, 3”. Cells from a spreadsheet and tables such as “1-3 Wolves” work too.</source>
        <translation>Ein Name pro Zeile, auf Wunsch mit Gewicht: „Wölfe, 3“. Auch Zellen aus einer Tabellenkalkulation und Tabellen wie „1-3 Wölfe“ gehen.</translation>
    </message>
</context>
<context>
    <name>alea::gui::TraitForm</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>A name that the rules know brings its effect</source>
        <translation>Ein Name aus den Regeln bringt seine Wirkung mit</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Bezug</translation>
    </message>
    <message>
        <source>optional, such as Sight</source>
        <translation>optional, etwa Sicht</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>0 for a trait without levels</source>
        <translation>0 für ein Merkmal ohne Stufen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Edit trait</source>
        <translation>Merkmal bearbeiten</translation>
    </message>
    <message>
        <source>Add a trait</source>
        <translation>Merkmal hinzufügen</translation>
    </message>
    <message>
        <source>A trait needs a name.</source>
        <translation>Ein Merkmal braucht einen Namen.</translation>
    </message>
</context>
<context>
    <name>alea::gui::VerdictSection</name>
    <message>
        <source>Type what your dice show and press Enter, or leave the field empty to have them rolled.</source>
        <translation>Gib ein, was deine Würfel zeigen, und drücke Enter, oder lass das Feld leer, damit Alea würfelt.</translation>
    </message>
    <message>
        <source>The last casting is not paid yet.</source>
        <translation>Die Kosten der letzten Probe sind noch nicht bezahlt.</translation>
    </message>
</context>
<context>
    <name>alea::gui::WaysView</name>
    <message>
        <source>1 way</source>
        <translation>1 Möglichkeit</translation>
    </message>
    <message>
        <source>%1 ways</source>
        <translation>%1 Mögl.</translation>
    </message>
    <message>
        <source>The one way to roll %1</source>
        <translation>Die eine Möglichkeit für %1</translation>
    </message>
    <message>
        <source>No way to roll %1</source>
        <translation>Keine Möglichkeit für %1</translation>
    </message>
    <message>
        <source>The %1 ways to roll %2</source>
        <extracomment>%2 is &quot;10&quot; or &quot;at least 10&quot;.</extracomment>
        <translation>%1 Möglichkeiten für %2</translation>
    </message>
    <message>
        <source>in 1 order</source>
        <translation>in 1 Reihenfolge</translation>
    </message>
    <message>
        <source>in %1 orders</source>
        <translation>in %1 Reihenfolgen</translation>
    </message>
    <message>
        <source>1 more way</source>
        <translation>1 weitere</translation>
    </message>
    <message>
        <source>%1 more ways</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>%1 is &quot;The 6 ways to roll 9&quot;, and %2 a bonus such as +2.</extracomment>
        <translation>%1, mit %2</translation>
    </message>
</context>
<context>
    <name>alea::gui::WeaponCard</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name: type to search the tables</source>
        <translation>Name: tippen sucht in den Tabellen</translation>
    </message>
    <message>
        <source>Wielded with</source>
        <translation>Geführt mit</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>KK-Schritt</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>What it adds to the attack</source>
        <translation>Modifikator auf die Attacke</translation>
    </message>
    <message>
        <source>What it adds to the parry</source>
        <translation>Modifikator auf die Parade</translation>
    </message>
    <message>
        <source>What it adds to the initiative</source>
        <translation>Modifikator auf die Initiative</translation>
    </message>
    <message>
        <source>The weapon&apos;s own numbers. Alea adds the hero&apos;s. A threshold of 0 gives no bonus.</source>
        <translation>Die Werte der Waffe selbst. Die des Helden rechnet Alea dazu. Schwelle 0 gibt keinen Bonus.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Gear needs a name.</source>
        <translation>Ein Gegenstand braucht einen Namen.</translation>
    </message>
    <message>
        <source>Choose its technique.</source>
        <translation>Wähl, mit welcher Kampftechnik sie geführt wird.</translation>
    </message>
</context>
<context>
    <name>alea::gui::WheelChooser</name>
    <message>
        <source>Delete the wheel “%1” with its entries and history?</source>
        <translation>Das Rad „%1“ samt Einträgen und Verlauf löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Saved wheels</source>
        <translation>Gespeicherte Räder</translation>
    </message>
    <message>
        <source>Name of the wheel</source>
        <translation>Name des Rads</translation>
    </message>
    <message>
        <source>Wheels</source>
        <extracomment>A menu of things to do with saved wheels.</extracomment>
        <translation>Räder</translation>
    </message>
    <message>
        <source>New wheel</source>
        <translation>Neues Rad</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Liste öffnen…</translation>
    </message>
    <message>
        <source>Play these weights as the game</source>
        <translation>Mit diesen Gewichten spielen</translation>
    </message>
    <message>
        <source>Delete this wheel…</source>
        <translation>Dieses Rad löschen…</translation>
    </message>
</context>
<context>
    <name>alea::gui::WheelView</name>
    <message>
        <source>The pointer is on %1.</source>
        <translation>Der Zeiger steht auf %1.</translation>
    </message>
    <message>
        <source>The table lists all %1 entries with their chances.</source>
        <translation>Die Tabelle zeigt alle %1 Einträge mit ihren Chancen.</translation>
    </message>
    <message>
        <source>%1: its chance is hidden</source>
        <translation>%1: Die Chance ist verdeckt</translation>
    </message>
    <message>
        <source>The chances of all %1 numbers are hidden.</source>
        <translation>Die Chancen aller %1 Zahlen sind verdeckt.</translation>
    </message>
</context>
<context>
    <name>alea::gui::WinnerCard</name>
    <message>
        <source>Entries on the wheel: %1 of %2.</source>
        <translation>Auf dem Rad: %1 von %2 Einträgen.</translation>
    </message>
    <message>
        <source>Its chance was %1 (%2).</source>
        <translation>Die Chance lag bei %1 (%2).</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A button that spins the wheel.</extracomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Remove the winner</source>
        <translation>Gewinner entfernen</translation>
    </message>
    <message>
        <source>Put winners back</source>
        <translation>Gewinner zurück</translation>
    </message>
    <message>
        <source>%1 winners, in the order drawn.</source>
        <translation>%1 Gewinner, in der Reihenfolge der Ziehung.</translation>
    </message>
    <message>
        <source>Remove the winners</source>
        <translation>Gewinner entfernen</translation>
    </message>
</context>
<context>
    <name>alea::gui::WorkBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stopped before the answer was ready.</source>
        <translation>Abgebrochen, bevor die Antwort feststand.</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Stopp (Esc)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>Pick a talent.</source>
        <translation>Wähle ein Talent.</translation>
    </message>
    <message>
        <source>The opponent&apos;s dice: %1</source>
        <translation>Würfel des Gegners: %1</translation>
    </message>
    <message>
        <source>The rules allow no routine for this check.</source>
        <translation>Die Regeln erlauben hier keine Routineprobe.</translation>
    </message>
    <message>
        <source>There is nothing to re-roll now.</source>
        <translation>Jetzt gibt es nichts neu zu würfeln.</translation>
    </message>
    <message>
        <source>This check is over. Start it again to go on.</source>
        <translation>Diese Probe ist vorbei. Beginne von vorn, um weiterzumachen.</translation>
    </message>
    <message>
        <source>There is nothing to pay now.</source>
        <translation>Gerade ist nichts zu zahlen.</translation>
    </message>
    <message>
        <source>The face of the d6</source>
        <translation>Die Augenzahl des W6</translation>
    </message>
</context>
<context>
    <name>combat</name>
    <message>
        <source>“%1” is no formula for damage. Write it like 1d6+4: up to %2 dice of one kind with up to %3 sides, and up to %4 more or less.</source>
        <translation>„%1“ ist keine Schadensformel. Schreib sie wie 1W6+4: bis zu %2 gleiche Würfel mit bis zu %3 Seiten, und bis zu %4 mehr oder weniger.</translation>
    </message>
    <message>
        <source>%1 plays by the Basic rules, which have no combat.</source>
        <translation>%1 spielt nach den einfachen Regeln, die keinen Kampf kennen.</translation>
    </message>
    <message>
        <source>%1 fights by %2 and %3 by %4. Both need the same rules.</source>
        <translation>%1 kämpft nach %2 und %3 nach %4. Beide brauchen dieselben Regeln.</translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation>%1 ist kampfunfähig.</translation>
    </message>
    <message>
        <source>%1 has no life points yet.</source>
        <translation>%1 hat noch keine Lebenspunkte.</translation>
    </message>
    <message>
        <source>The attack cannot be tried: its value falls below 1.</source>
        <translation>Der Angriff ist nicht möglich: Sein Wert fällt unter 1.</translation>
    </message>
    <message>
        <source>The defence cannot be tried: its value falls below 1.</source>
        <translation>Die Verteidigung ist nicht möglich: Ihr Wert fällt unter 1.</translation>
    </message>
    <message>
        <source>%1 can do that no more in this round. Go on to the next one.</source>
        <translation>%1 kann das in dieser Runde nicht mehr. Geh zur nächsten weiter.</translation>
    </message>
    <message>
        <source>A shot or throw is dodged or met with a shield, and never parried.</source>
        <translation>Gegen Schuss oder Wurf helfen nur Ausweichen oder ein Schild, keine Waffenparade.</translation>
    </message>
    <message>
        <source>Dodging in melee needs the ability Ausweichen I.</source>
        <translation>Ausweichen im Nahkampf braucht die Sonderfertigkeit Ausweichen I.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n dice too many.</source>
        <comment>That is %n die too many.</comment>
        <translation>
            <numerusform>Das ist %n Würfel zu viel.</numerusform>
            <numerusform>Das sind %n Würfel zu viel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forceful Blow</source>
        <translation>Wuchtschlag</translation>
    </message>
    <message>
        <source>Precise Thrust</source>
        <translation>Präziser Stich</translation>
    </message>
    <message>
        <source>Precise Shot</source>
        <translation>Präziser Schuss</translation>
    </message>
    <message>
        <source>Feint</source>
        <translation>Finte</translation>
    </message>
    <message>
        <source>%1 cannot use %2: the fighter or the weapon lacks it.</source>
        <translation>%1 kann %2 nicht einsetzen: Die Sonderfertigkeit fehlt, oder die Waffe erlaubt es nicht.</translation>
    </message>
    <message>
        <source>%1 knows %2 only up to level %3.</source>
        <translation>%1 beherrscht %2 nur bis Stufe %3.</translation>
    </message>
    <message>
        <source>An attack takes only one manoeuvre.</source>
        <translation>Ein Angriff erlaubt nur ein Manöver.</translation>
    </message>
    <message>
        <source>%1 can announce at most %2 points: the lower of the talent value and AT.</source>
        <translation>%1 kann höchstens %2 Punkte ansagen: den niedrigeren Wert von TaW und AT.</translation>
    </message>
    <message>
        <source>A duel in DSA 4.1 is worked out without manoeuvres.</source>
        <translation>Ein Duell wird in DSA 4.1 ohne Manöver berechnet.</translation>
    </message>
    <message>
        <source>%1 has %2 life points, and a duel is worked out for up to %3.</source>
        <translation>%1 hat %2 Lebenspunkte; Duelle berechnet Alea bis %3.</translation>
    </message>
    <message>
        <source>This duel has %1 states of life points and wounds, and a duel is worked out for up to %2.</source>
        <translation>Dieses Duell hat %1 Kombinationen aus Lebenspunkten und Wunden; Alea berechnet bis zu %2.</translation>
    </message>
    <message>
        <source>The duel was not worked out to its end.</source>
        <translation>Das Duell wurde nicht zu Ende berechnet.</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Waffenlos</translation>
    </message>
    <message>
        <source>The numbers of “%1” are not known.</source>
        <translation>Die Werte von „%1“ sind unbekannt.</translation>
    </message>
    <message>
        <source>%1 is %2, but its shares of AT and PA add up to %3.</source>
        <translation>%1 steht auf %2, aber auf AT und PA sind %3 verteilt.</translation>
    </message>
    <message>
        <source>A foe needs a name.</source>
        <translation>Ein Gegner braucht einen Namen.</translation>
    </message>
    <message>
        <source>A fight holds up to %1 foes.</source>
        <translation>Ein Kampf fasst bis zu %1 Gegner.</translation>
    </message>
    <message>
        <source>“%1” is wielded with “%2”, which the hero lacks.</source>
        <translation>Für „%1“ fehlt dem Helden das Talent „%2“.</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>Die Initiative</translation>
    </message>
    <message>
        <source>The last damage is not applied yet. Apply it, or press Esc to drop it.</source>
        <translation>Der letzte Schaden ist noch offen. Trag ihn ein oder verwirf ihn mit Esc.</translation>
    </message>
    <message>
        <source>%1 has no defence.</source>
        <translation>%1 hat keine Verteidigung.</translation>
    </message>
    <message>
        <source>Type the damage before armour, such as 9 or 1d6+4.</source>
        <translation>Gib die Trefferpunkte vor der Rüstung ein, etwa 9 oder 1W6+4.</translation>
    </message>
</context>
<context>
    <name>dice</name>
    <message>
        <source>The number of dice</source>
        <translation>Die Zahl der Würfel</translation>
    </message>
    <message>
        <source>The number of sides</source>
        <translation>Die Zahl der Seiten</translation>
    </message>
    <message>
        <source>The bonus</source>
        <translation>Der Bonus</translation>
    </message>
    <message>
        <source>The number of rolls</source>
        <translation>Die Zahl der Würfe</translation>
    </message>
    <message>
        <source>The limit on explosions</source>
        <translation>Das Explosionslimit</translation>
    </message>
    <message>
        <source>A total of %1 cannot be rolled, so the target moved to the lowest possible, %2.</source>
        <translation>%1 lässt sich nicht würfeln, daher ist das Ziel jetzt das niedrigste mögliche Ergebnis: %2.</translation>
    </message>
    <message>
        <source>A total of %1 cannot be rolled, so the target moved to the highest possible, %2.</source>
        <translation>%1 lässt sich nicht würfeln, daher ist das Ziel jetzt das höchste mögliche Ergebnis: %2.</translation>
    </message>
    <message>
        <source>The formula is empty. Try 2d6+3.</source>
        <translation>Die Formel ist leer. Versuche 2W6+3.</translation>
    </message>
    <message>
        <source>The formula ends where a number or dice should follow.</source>
        <translation>Die Formel endet, wo eine Zahl oder Würfel folgen müssten.</translation>
    </message>
    <message>
        <source>A number or dice should stand here, not “%1”.</source>
        <translation>Hier müssten eine Zahl oder Würfel stehen, nicht „%1“.</translation>
    </message>
    <message>
        <source>An operator such as + or * is missing before “%1”.</source>
        <translation>Vor „%1“ fehlt ein Operator wie + oder *.</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>„%1“ gehört nicht hierher.</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>Hier fehlt „%1“.</translation>
    </message>
    <message>
        <source>A whole number is missing here.</source>
        <translation>Hier fehlt eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Only whole numbers are allowed. Divide instead, as in 3d6*3/2.</source>
        <translation>Nur ganze Zahlen sind erlaubt. Teile stattdessen, wie in 3W6*3/2.</translation>
    </message>
    <message>
        <source>The formula holds a control character or a byte that is not UTF-8 text.</source>
        <translation>Die Formel enthält ein Steuerzeichen oder ein Byte, das kein UTF-8-Text ist.</translation>
    </message>
    <message>
        <source>This label has no closing “]”.</source>
        <translation>Dieser Beschriftung fehlt das schließende „]“.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown.</source>
        <translation>Der Name „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>“%1” is not the parameter of a sweep, so a plain number must stand here.</source>
        <translation>„%1“ ist nicht der Parameter einer Reihe, daher muss hier eine einfache Zahl stehen.</translation>
    </message>
    <message>
        <source>“let” needs a name made of letters, as in let r = d20 in r + r.</source>
        <translation>„let“ braucht einen Namen aus Buchstaben, wie in let r = W20 in r + r.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own and cannot be a name.</source>
        <translation>„%1“ hat eine eigene Bedeutung und kann kein Name sein.</translation>
    </message>
    <message>
        <source>Here “%1” must stand in brackets.</source>
        <translation>Hier muss „%1“ in Klammern stehen.</translation>
    </message>
    <message>
        <source>Comparisons do not chain. Join them with “and”.</source>
        <translation>Vergleiche lassen sich nicht verketten. Verbinde sie mit „and“.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n values.</source>
        <comment>“%1” takes one value.</comment>
        <translation>
            <numerusform>„%1“ erwartet einen Wert.</numerusform>
            <numerusform>„%1“ erwartet %n Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” takes two or more values. To keep one die of a pool, write 2d20kh1 or 2d20kl1.</source>
        <translation>„%1“ erwartet mindestens zwei Werte. Um einen Würfel aus einem Pool zu behalten, schreibe 2W20kh1 oder 2W20kl1.</translation>
    </message>
    <message>
        <source>“%1” rounds only a division that is the last step inside it, as in %1((a+b)/c).</source>
        <translation>„%1“ rundet nur eine Division, die darin der letzte Schritt ist, wie in %1((a+b)/c).</translation>
    </message>
    <message>
        <source>A die needs at least one side.</source>
        <translation>Ein Würfel braucht mindestens eine Seite.</translation>
    </message>
    <message>
        <source>A range of faces must ascend, as in d{0..9}.</source>
        <translation>Ein Bereich von Seiten muss aufsteigen, wie in W{0..9}.</translation>
    </message>
    <message>
        <source>The modifier “%1” is not supported.</source>
        <translation>Der Modifikator „%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>An operator such as + is missing before these dice. To drop dice, “d” must touch them, as in 4d6d1.</source>
        <translation>Vor diesen Würfeln fehlt ein Operator wie +. Zum Streichen muss „d“ direkt an den Würfeln stehen, wie in 4W6d1.</translation>
    </message>
    <message>
        <source>To multiply, write *. To explode, “x” must touch its dice, as in 2d6x.</source>
        <translation>Zum Multiplizieren schreibe *. Zum Explodieren muss „x“ direkt an den Würfeln stehen, wie in 2W6x.</translation>
    </message>
    <message>
        <source>The number of dice to keep or drop cannot be negative.</source>
        <translation>Die Zahl der behaltenen oder gestrichenen Würfel darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>“%1” needs a condition that touches it, as in %1&gt;=5 or %1=1.</source>
        <translation>„%1“ braucht eine Bedingung direkt dahinter, wie in %1&gt;=5 oder %1=1.</translation>
    </message>
    <message>
        <source>A term can count successes once and failures once.</source>
        <translation>Ein Term kann nur einmal Erfolge und einmal Fehlschläge zählen.</translation>
    </message>
    <message>
        <source>Failures are subtracted from a count of successes, and this term has no such count.</source>
        <translation>Fehlschläge werden von gezählten Erfolgen abgezogen, aber dieser Term zählt keine.</translation>
    </message>
    <message>
        <source>Every face would be re-rolled, so the re-rolling would never end.</source>
        <translation>Jede Seite würde neu gewürfelt, das nähme also kein Ende.</translation>
    </message>
    <message>
        <source>Every face would explode. At least one face must not.</source>
        <translation>Jede Seite würde explodieren. Mindestens eine darf das nicht.</translation>
    </message>
    <message>
        <source>No face of this die meets the condition, so it never explodes. To multiply, write *.</source>
        <translation>Keine Seite dieses Würfels erfüllt die Bedingung, er explodiert also nie. Zum Multiplizieren schreibe *.</translation>
    </message>
    <message>
        <source>No single die can meet this condition. To compare the total, put spaces around the comparison, as in 3d6 &gt;= 10.</source>
        <translation>Kein einzelner Würfel kann diese Bedingung erfüllen. Um das Ergebnis zu vergleichen, setze Leerzeichen um den Vergleich, wie in 3W6 &gt;= 10.</translation>
    </message>
    <message>
        <source>A group of one formula has only one total to keep or count. For its dice, leave out the braces, as in 4d6kh3.</source>
        <translation>Eine Gruppe aus einer Formel hat nur ein Ergebnis zum Behalten oder Zählen. Meinst du ihre Würfel, lass die geschweiften Klammern weg, wie in 4W6kh3.</translation>
    </message>
    <message>
        <source>A group can only keep, drop or count. Put “%1” on the dice inside it.</source>
        <translation>Eine Gruppe kann nur behalten, streichen oder zählen. Setze „%1“ an die Würfel darin.</translation>
    </message>
    <message>
        <source>A term can have only one explosion, and “%1” is a second.</source>
        <translation>Ein Term darf nur eine Explosion haben, und „%1“ ist eine zweite.</translation>
    </message>
    <message>
        <source>“%1” between two keeps or drops is not supported.</source>
        <translation>„%1“ wird zwischen zweimaligem Behalten oder Streichen nicht unterstützt.</translation>
    </message>
    <message>
        <source>“%1” is not supported in a term that adds dice with “%2” and then keeps or drops. It does work with !!.</source>
        <translation>„%1“ wird nicht in einem Term unterstützt, der mit „%2“ Würfel hinzufügt und dann behält oder streicht. Mit !! geht es.</translation>
    </message>
    <message>
        <source>This count can be negative (%1). Guard it with max(0, …).</source>
        <translation>Diese Anzahl kann negativ sein (%1). Sichere sie mit max(0, …) ab.</translation>
    </message>
    <message>
        <source>This can be 0, and a division by zero has no result.</source>
        <translation>Das kann 0 sein, und eine Division durch null hat kein Ergebnis.</translation>
    </message>
    <message>
        <source>A value here is too large: it does not fit in 64 bits.</source>
        <translation>Ein Wert hier ist zu groß: Er passt nicht in 64 Bit.</translation>
    </message>
    <message>
        <source>The formula is longer than the limit of %1 characters.</source>
        <translation>Die Formel ist länger als die erlaubten %1 Zeichen.</translation>
    </message>
    <message>
        <source>The formula is nested deeper than the limit of %1 levels.</source>
        <translation>Die Formel ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>This term has more dice than the limit of %1.</source>
        <translation>Dieser Term hat mehr als die erlaubten %1 Würfel.</translation>
    </message>
    <message>
        <source>This can have more outcomes than the limit of %1.</source>
        <translation>Das kann mehr als die erlaubten %1 Ergebnisse haben.</translation>
    </message>
    <message>
        <source>The exact odds would need more memory than the limit of 1 GB. Try fewer or smaller dice.</source>
        <translation>Die exakten Chancen bräuchten mehr Speicher als das Limit von 1 GB. Versuche weniger oder kleinere Würfel.</translation>
    </message>
    <message>
        <source>The exact odds would take more work than the limit of about 20 seconds. Try fewer or smaller dice.</source>
        <translation>Die exakten Chancen bräuchten mehr Rechenzeit als das Limit von etwa 20 Sekunden. Versuche weniger oder kleinere Würfel.</translation>
    </message>
    <message>
        <source>Rolling this takes more steps than the limit of %1.</source>
        <translation>Dieser Wurf braucht mehr als die erlaubten %1 Schritte.</translation>
    </message>
    <message>
        <source>The calculation was stopped.</source>
        <translation>Die Berechnung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>3W20 adds the three dice. For a DSA check, use the character sheet.</source>
        <translation>3W20 addiert die drei Würfel. Eine DSA-Talentprobe findest du im Heldenbogen.</translation>
    </message>
    <message>
        <source>“x%1” makes the dice explode on %1. To multiply, write *%1.</source>
        <translation>„x%1“ lässt die Würfel bei %1 explodieren. Zum Multiplizieren schreibe *%1.</translation>
    </message>
    <message>
        <source>d%1 is one die with %1 sides. Only d66 is read as digits.</source>
        <translation>W%1 ist ein Würfel mit %1 Seiten. Nur W66 wird ziffernweise gelesen.</translation>
    </message>
    <message>
        <source>“%1” drops everything that it rolls, so it is always 0.</source>
        <translation>„%1“ streicht alles, was es würfelt, und ist daher immer 0.</translation>
    </message>
    <message>
        <source>The Roll20 dialect would read this as: %1.</source>
        <translation>Der Roll20-Dialekt würde das so lesen: %1.</translation>
    </message>
    <message>
        <source>The standard dialect would read this as: %1.</source>
        <translation>Der Standarddialekt würde das so lesen: %1.</translation>
    </message>
    <message>
        <source>The Roll20 dialect would refuse this: %1</source>
        <translation>Der Roll20-Dialekt würde das ablehnen: %1</translation>
    </message>
    <message>
        <source>The standard dialect would refuse this: %1</source>
        <translation>Der Standarddialekt würde das ablehnen: %1</translation>
    </message>
    <message>
        <source>This could be the re-roll&apos;s condition or a comparison of the total. For the first, leave out the space, as in 2d6ro&lt;=2. For the second, add brackets, as in (2d6ro) &lt;= 2.</source>
        <translation>Das kann die Bedingung des Neuwurfs oder ein Vergleich der Summe sein. Lass für das Erste das Leerzeichen weg, wie in 2W6ro&lt;=2. Setze für das Zweite Klammern, wie in (2W6ro) &lt;= 2.</translation>
    </message>
    <message>
        <source>There is not enough memory left, since all formulas share it. Remove a large one, or try fewer or smaller dice.</source>
        <translation>Der Speicher reicht nicht mehr, denn alle Formeln teilen ihn sich. Entferne eine große oder versuche weniger oder kleinere Würfel.</translation>
    </message>
    <message>
        <source>A fixed number must stand here, and “%1” is rolled. To compare two totals, put spaces around the comparison.</source>
        <translation>Hier muss eine feste Zahl stehen, aber „%1“ wird gewürfelt. Um zwei Summen zu vergleichen, setze Leerzeichen um den Vergleich.</translation>
    </message>
    <message>
        <source>A group of one formula has only one total to keep. To keep among different dice, list each, as in {d6, d6, d8}kh2.</source>
        <translation>Eine Gruppe aus einer Formel hat nur eine Summe zum Behalten. Um unter verschiedenen Würfeln zu wählen, nenne jeden einzeln, wie in {W6, W6, W8}kh2.</translation>
    </message>
    <message>
        <source>This group has only one total to count. To compare that total, use round brackets and spaces, as in (1d20+1d4) &gt;= 15.</source>
        <translation>Diese Gruppe hat nur eine Summe zum Zählen. Um sie zu vergleichen, nimm runde Klammern und Leerzeichen, wie in (1W20+1W4) &gt;= 15.</translation>
    </message>
    <message>
        <source>Brackets can take one “ro” or “rr”, which re-rolls their total. Put “%1” on the dice inside them.</source>
        <translation>Auf Klammern darf ein „ro“ oder „rr“ folgen, das ihre Summe neu würfelt. Setze „%1“ an die Würfel darin.</translation>
    </message>
    <message>
        <source>Every total would be re-rolled, so the re-rolling would never end.</source>
        <translation>Jede Summe würde neu gewürfelt, das nähme also kein Ende.</translation>
    </message>
    <message>
        <source>“%1” cannot be an explosion&apos;s condition. Use =, &lt; or &gt;, as in 1d6!&gt;1. To compare the total, put a space before it.</source>
        <translation>„%1“ kann keine Bedingung fürs Explodieren sein. Nimm =, &lt; oder &gt;, wie in 1W6!&gt;1. Um die Summe zu vergleichen, setze ein Leerzeichen davor.</translation>
    </message>
    <message>
        <source>A cap on re-rolls or explosions must be from 0 to %1.</source>
        <translation>Eine Obergrenze für Neuwürfe oder Explosionen muss von 0 bis %1 reichen.</translation>
    </message>
    <message>
        <source>“%1” is not supported before “%2”, which has a cap.</source>
        <translation>„%1“ geht nicht vor „%2“, das eine Obergrenze hat.</translation>
    </message>
    <message>
        <source>Square brackets hold only a label, as in 2d6[fire]. In Alea, write %1 here.</source>
        <translation>Eckige Klammern enthalten nur eine Beschriftung, wie in 2W6[Feuer]. Schreibe in Alea hier %1.</translation>
    </message>
    <message>
        <source>A label starts with a letter and holds no dice, as in 2d6[fire]. To add a value, write + and round brackets, as in 2d6 + (1d4).</source>
        <translation>Eine Beschriftung beginnt mit einem Buchstaben und enthält keine Würfel, wie in 2W6[Feuer]. Einen Wert addierst du mit + und runden Klammern, wie in 2W6 + (1W4).</translation>
    </message>
    <message>
        <source>A number or dice should stand here. A label follows its value, as in 2d6[fire].</source>
        <translation>Hier sollten eine Zahl oder Würfel stehen. Eine Beschriftung folgt ihrem Wert, wie in 2W6[Feuer].</translation>
    </message>
    <message>
        <source>The sides of the die should stand here, as in 2d6[fire] or 2d{1,2,2}.</source>
        <translation>Hier sollten die Seiten des Würfels stehen, wie in 2W6[Feuer] oder 2W{1,2,2}.</translation>
    </message>
    <message>
        <source>This looks like an AnyDice program, which is not a formula.</source>
        <translation>Das sieht nach einem AnyDice-Programm aus und ist keine Formel.</translation>
    </message>
    <message>
        <source>This looks like an AnyDice program. As a formula in the standard dialect, write %1.</source>
        <translation>Das sieht nach einem AnyDice-Programm aus. Als Formel im Standarddialekt schreibst du %1.</translation>
    </message>
    <message>
        <source>“%1” holds more than words, so it cannot be left out. Put a label in square brackets, as in 2d6[fire] + 3, or a comment after #.</source>
        <translation>„%1“ enthält mehr als Wörter und kann darum nicht wegfallen. Setze eine Beschriftung in eckige Klammern, wie in 2W6[Feuer] + 3, oder einen Kommentar hinter #.</translation>
    </message>
    <message>
        <source>“#” starts a comment, which would leave out all the dice. To add up several rolls, write repeat(6, 4d6kh3).</source>
        <translation>„#“ beginnt einen Kommentar, in dem alle Würfel wegfielen. Mehrere Würfe addierst du mit repeat(6, 4W6kh3).</translation>
    </message>
    <message>
        <source>%1 The Roll20 dialect can read this, as: %2.</source>
        <translation>%1 Der Roll20-Dialekt kann das lesen, als: %2.</translation>
    </message>
    <message>
        <source>%1 The standard dialect can read this, as: %2.</source>
        <translation>%1 Der Standarddialekt kann das lesen, als: %2.</translation>
    </message>
    <message>
        <source>“%1” is not part of the formula, and is ignored.</source>
        <translation>„%1“ gehört nicht zur Formel und wird übergangen.</translation>
    </message>
    <message>
        <source>“%1” is read as a modifier of the dice. If it is only a remark, put # before it.</source>
        <translation>„%1“ wird als Zusatz zu den Würfeln gelesen. Ist es nur eine Bemerkung, setze # davor.</translation>
    </message>
    <message>
        <source>In “%1”, the %2 caps how often this happens in the whole term, as in Foundry VTT. To compare the total, put spaces around the comparison.</source>
        <translation>In „%1“ begrenzt die %2, wie oft das bei allen Würfeln zusammen geschieht, wie in Foundry VTT. Um die Summe zu vergleichen, setze Leerzeichen um den Vergleich.</translation>
    </message>
    <message>
        <source>Each / rounds down at once, while other tools keep the fraction. To round only once, divide last, as in (a+b)/2 or a*3/2.</source>
        <translation>Jedes / rundet sofort ab, während andere Programme den Bruch behalten. Um nur einmal zu runden, teile zuletzt, wie in (a+b)/2 oder a*3/2.</translation>
    </message>
    <message>
        <source>The count comes first, so this adds up %2 as often as %1 shows. To roll %1 several times, write repeat(%2, %1).</source>
        <translation>Die Anzahl steht vorn, also wird %2 so oft addiert, wie %1 zeigt. Um %1 mehrmals zu würfeln, schreibe repeat(%2, %1).</translation>
    </message>
    <message>
        <source>To drop the lowest or the highest die, write dl1 or dh1 in place of “-%1”, as in 4d6dl1.</source>
        <translation>Um den niedrigsten oder höchsten Würfel zu streichen, schreibe dl1 oder dh1 statt „-%1“, wie in 4W6dl1.</translation>
    </message>
    <message>
        <source>“and” and “or” join conditions, and a total that is never 0 counts as yes. To set two rolls side by side, compare them as two formulas.</source>
        <translation>„and“ und „or“ verknüpfen Bedingungen, und eine Summe, die nie 0 ist, gilt als ja. Zwei Würfe stellst du als zwei Formeln nebeneinander.</translation>
    </message>
</context>
<context>
    <name>dsa</name>
    <message>
        <source>An attribute</source>
        <translation>Eine Eigenschaft</translation>
    </message>
    <message>
        <source>The talent value</source>
        <translation>Der Talentwert</translation>
    </message>
    <message>
        <source>The modifier</source>
        <translation>Der Modifikator</translation>
    </message>
    <message>
        <source>A shift</source>
        <translation>Der Modifikator einer Teilprobe</translation>
    </message>
    <message>
        <source>The penalty</source>
        <translation>Die Erschwernis</translation>
    </message>
    <message>
        <source>A die&apos;s face</source>
        <translation>Eine Augenzahl</translation>
    </message>
    <message>
        <source>The number of tries</source>
        <translation>Die Zahl der Versuche</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The points</source>
        <translation>Der Punktestand</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>The maximum</source>
        <translation>Das Maximum</translation>
    </message>
    <message>
        <source>The Basic rules have no modifier.</source>
        <translation>Die einfachen Regeln kennen keinen Modifikator.</translation>
    </message>
    <message>
        <source>The Basic rules have no specialisations.</source>
        <translation>Die einfachen Regeln kennen keine Spezialisierungen.</translation>
    </message>
    <message>
        <source>The Basic rules have no trait “clumsy”.</source>
        <translation>Die einfachen Regeln kennen den Nachteil „Tollpatsch“ nicht.</translation>
    </message>
    <message>
        <source>The Basic rules have no cumulative checks.</source>
        <translation>Die einfachen Regeln kennen keine Sammelproben.</translation>
    </message>
    <message>
        <source>Only DSA 5 shifts single attributes.</source>
        <translation>Nur DSA 5 modifiziert einzelne Teilproben.</translation>
    </message>
    <message>
        <source>Only DSA 5 has the trait “aptitude”.</source>
        <translation>Den Vorteil „Begabung“ gibt es in Alea nur für DSA 5.</translation>
    </message>
    <message>
        <source>Only DSA 5 has the trait “incompetent”.</source>
        <translation>Den Nachteil „Unfähig“ gibt es nur in DSA 5.</translation>
    </message>
    <message>
        <source>Only DSA 4.1 has the trait “fixed matrix”.</source>
        <translation>Den Vorteil „Feste Matrix“ gibt es nur in DSA 4.1.</translation>
    </message>
    <message>
        <source>A talent cannot have both “aptitude” and “incompetent”.</source>
        <translation>Ein Talent kann nicht zugleich „Begabung“ und „Unfähig“ haben.</translation>
    </message>
    <message>
        <source>The check cannot be tried: an attribute falls to %1, and must be at least 1.</source>
        <translation>Die Probe ist unmöglich: Eine Eigenschaft sinkt auf %1, muss aber mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The check cannot be tried: conditions incapacitate the hero.</source>
        <translation>Die Probe ist unmöglich: Zustände machen den Helden handlungsunfähig.</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n faces, not %1.</source>
        <comment>This takes %n face, not %1.</comment>
        <translation>
            <numerusform>Hier ist %n Augenzahl nötig, nicht %1.</numerusform>
            <numerusform>Hier sind %n Augenzahlen nötig, nicht %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules allow no such re-roll now.</source>
        <translation>Die Regeln erlauben jetzt kein solches Neuwürfeln.</translation>
    </message>
    <message>
        <source>A fate point raises the QS only once, after a pass, and up to 6.</source>
        <translation>Ein Schicksalspunkt erhöht die QS nur einmal, nach einer gelungenen Probe und höchstens auf 6.</translation>
    </message>
    <message>
        <source>A %1 is confirmed by a second die: give both faces.</source>
        <translation>Eine %1 braucht einen Bestätigungswurf: Gib beide Augenzahlen ein.</translation>
    </message>
    <message>
        <source>A %1 needs no second die here.</source>
        <translation>Eine %1 braucht hier keinen Bestätigungswurf.</translation>
    </message>
    <message>
        <source>A combat talent is not rolled on three dice.</source>
        <translation>Ein Kampftalent wird nicht mit drei Würfeln geprobt.</translation>
    </message>
    <message>
        <source>Pick the attributes that this check leaves open.</source>
        <translation>Wähle die Eigenschaften, die diese Probe offenlässt.</translation>
    </message>
    <message>
        <source>not learned</source>
        <translation>nicht erlernt</translation>
    </message>
    <message>
        <source>Heroes of different rule sets cannot make a check together.</source>
        <translation>Helden mit verschiedenen Regeln können keine gemeinsame Probe ablegen.</translation>
    </message>
    <message>
        <source>There is no fate point left.</source>
        <translation>Kein Schicksalspunkt mehr übrig.</translation>
    </message>
    <message>
        <source>Enter the cost first.</source>
        <translation>Gib zuerst die Kosten ein.</translation>
    </message>
    <message>
        <source>Too few astral points: this costs %1, and the hero has %2.</source>
        <translation>Zu wenig Astralpunkte: Das kostet %1, der Held hat %2.</translation>
    </message>
    <message>
        <source>Too few karma points: this costs %1, and the hero has %2.</source>
        <translation>Zu wenig Karmapunkte: Das kostet %1, der Held hat %2.</translation>
    </message>
    <message>
        <source>Enter the hero&apos;s astral points first.</source>
        <translation>Trage zuerst die Astralpunkte des Helden ein.</translation>
    </message>
    <message>
        <source>Enter the hero&apos;s karma points first.</source>
        <translation>Trage zuerst die Karmapunkte des Helden ein.</translation>
    </message>
    <message>
        <source>The target&apos;s resistance</source>
        <translation>Widerstand des Ziels</translation>
    </message>
    <message>
        <source>All modifiers together</source>
        <translation>Die Summe aller Modifikatoren</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>Die Höhe der Kosten</translation>
    </message>
    <message>
        <source>The check cannot be tried: Confusion III bars spells, liturgies and knowledge talents.</source>
        <translation>Die Probe ist nicht möglich: Verwirrung III verhindert Zauber, Liturgien und Wissenstalente.</translation>
    </message>
    <message>
        <source>This is paid for already.</source>
        <translation>Das ist schon bezahlt.</translation>
    </message>
    <message>
        <source>This check is on no spell or liturgy of the hero.</source>
        <translation>Diese Probe gehört zu keinem Zauber und keiner Liturgie des Helden.</translation>
    </message>
    <message>
        <source>Type dice with + or − in front, such as +1d6 or −2d6+4.</source>
        <translation>Schreibe + oder − vor die Würfel, etwa +1W6 oder −2W6+4.</translation>
    </message>
    <message>
        <source>This takes up to %1 dice, with up to %2 sides.</source>
        <translation>Hier gehen bis zu %1 Würfel mit bis zu %2 Seiten.</translation>
    </message>
    <message>
        <source>The portrait was left out: it is damaged or too large.</source>
        <translation>Das Porträt wurde weggelassen: Es ist beschädigt oder zu groß.</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
</context>
<context>
    <name>entries</name>
    <message>
        <source>The value</source>
        <translation>Der Wert</translation>
    </message>
    <message>
        <source>The amount</source>
        <translation>Die Anzahl</translation>
    </message>
    <message>
        <source>The whole purse holds less than that.</source>
        <translation>So viel ist im ganzen Geldbeutel nicht.</translation>
    </message>
</context>
<context>
    <name>facts</name>
    <message>
        <source>Adventure points</source>
        <translation>Abenteuerpunkte</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>This is not a hero file. Alea reads its own .alea files, Optolith&apos;s JSON export and Helden-Software&apos;s XML export.</source>
        <translation>Das ist keine Heldendatei. Alea liest eigene .alea-Dateien, den JSON-Export von Optolith und den XML-Export der Helden-Software.</translation>
    </message>
    <message>
        <source>This is a zip archive, such as Helden-Software&apos;s .hld file. In Helden-Software, export the hero as XML instead.</source>
        <translation>Das ist ein ZIP-Archiv, etwa eine .hld-Datei der Helden-Software. Exportiere den Helden dort stattdessen als XML.</translation>
    </message>
    <message>
        <source>This is the XML that Helden-Software writes for plugins. In Helden-Software, export the hero as XML instead.</source>
        <translation>Das ist das XML, das die Helden-Software für Plugins schreibt. Exportiere den Helden dort stattdessen als XML.</translation>
    </message>
    <message>
        <source>This is an actor of Foundry VTT. Export the hero from Optolith as JSON instead.</source>
        <translation>Das ist ein Akteur aus Foundry VTT. Exportiere den Helden stattdessen aus Optolith als JSON.</translation>
    </message>
    <message>
        <source>This is a PDF. Export the hero from Optolith as JSON, or from Helden-Software as XML, instead.</source>
        <translation>Das ist ein PDF. Exportiere den Helden stattdessen aus Optolith als JSON oder aus der Helden-Software als XML.</translation>
    </message>
    <message>
        <source>An Optolith older than 1.1 wrote this file. Open the hero in a newer Optolith and export it again.</source>
        <translation>Diese Datei stammt aus einem Optolith vor Version 1.1. Öffne den Helden in einem neueren Optolith und exportiere ihn erneut.</translation>
    </message>
    <message>
        <source>The file is not valid XML at line %1.</source>
        <translation>Die Datei ist in Zeile %1 kein gültiges XML.</translation>
    </message>
    <message>
        <source>This file of Helden-Software holds no hero.</source>
        <translation>Diese Datei der Helden-Software enthält keinen Helden.</translation>
    </message>
    <message>
        <source>Two talents have the id “%1”.</source>
        <translation>Zwei Talente haben die ID „%1“.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n talents</source>
        <comment>%n talent</comment>
        <translation>
            <numerusform>%n Talent</numerusform>
            <numerusform>%n Talente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n combat talents</source>
        <comment>%n combat talent</comment>
        <translation>
            <numerusform>%n Kampftalent</numerusform>
            <numerusform>%n Kampftalente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spells</source>
        <comment>%n spell</comment>
        <translation>
            <numerusform>%n Zauber</numerusform>
            <numerusform>%n Zauber</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n liturgies</source>
        <comment>%n liturgy</comment>
        <translation>
            <numerusform>%n Liturgie</numerusform>
            <numerusform>%n Liturgien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n specialisations</source>
        <comment>%n specialisation</comment>
        <translation>
            <numerusform>%n Spezialisierung</numerusform>
            <numerusform>%n Spezialisierungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n traits</source>
        <comment>%n trait</comment>
        <translation>
            <numerusform>%n Vor- oder Nachteil</numerusform>
            <numerusform>%n Vor- und Nachteile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n life points</source>
        <comment>%n life point</comment>
        <translation>
            <numerusform>%n Lebenspunkt</numerusform>
            <numerusform>%n Lebenspunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fate points</source>
        <comment>%n fate point</comment>
        <translation>
            <numerusform>%n Schicksalspunkt</numerusform>
            <numerusform>%n Schicksalspunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (value %2) is unknown: name it and pick its attributes.</source>
        <translation>%1 (Wert %2) ist unbekannt: Vergib einen Namen und wähle die Eigenschaften.</translation>
    </message>
    <message>
        <source>%1 leaves an attribute open: pick it at the check.</source>
        <translation>%1 lässt eine Eigenschaft offen: Wähle sie bei der Probe.</translation>
    </message>
    <message>
        <source>Enter the armour&apos;s encumbrance, or the odds read too high.</source>
        <translation>Gib die BE der Rüstung ein, sonst fallen die Chancen zu hoch aus.</translation>
    </message>
    <message>
        <source>Enter the maximum of life points, which the file lacks.</source>
        <translation>Gib das Maximum der Lebenspunkte ein; es fehlt in der Datei.</translation>
    </message>
    <message>
        <source>Enter the maximum of astral points, which the file lacks.</source>
        <translation>Gib das Maximum der Astralpunkte ein; es fehlt in der Datei.</translation>
    </message>
    <message>
        <source>Enter the maximum of karma points, which the file lacks.</source>
        <translation>Gib das Maximum der Karmapunkte ein; es fehlt in der Datei.</translation>
    </message>
    <message>
        <source>%1 is %2 in the file, which Alea does not allow. It came in as %3.</source>
        <translation>%1: Die Datei nennt %2, was Alea nicht erlaubt. Übernommen wurde %3.</translation>
    </message>
    <message>
        <source>%1 has the encumbrance rule “%2”, which Alea does not know. Encumbrance counts for it only when ticked.</source>
        <translation>%1 hat die BE-Regel „%2“, die Alea nicht kennt. Die BE zählt dafür nur, wenn du sie ankreuzt.</translation>
    </message>
    <message>
        <source>The specialisation “%1” was left out: it names no talent or spell of the hero.</source>
        <translation>Die Spezialisierung „%1“ wurde ausgelassen: Sie nennt kein Talent und keinen Zauber des Helden.</translation>
    </message>
    <message>
        <source>The trait “%1” was left out: it is for “%2”, which is no talent or spell of the hero.</source>
        <translation>Der Vor- oder Nachteil „%1“ wurde ausgelassen: Er gilt für „%2“, und das ist kein Talent oder Zauber des Helden.</translation>
    </message>
    <message>
        <source>%1 has both aptitude and incompetence, which the rules forbid. It came in with neither.</source>
        <translation>%1 hat zugleich „Begabung“ und „Unfähig“, was die Regeln verbieten. Keins von beiden wurde übernommen.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>New: %1, value %2</source>
        <translation>Neu: %1, Wert %2</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Points, conditions, the log or other details changed.</source>
        <translation>Punkte, Zustände, das Protokoll oder andere Angaben haben sich geändert.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The rule set is now the file&apos;s.</source>
        <translation>Jetzt gelten die Regeln aus der Datei.</translation>
    </message>
    <message>
        <source>Life points</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>Astral points</source>
        <translation>Astralpunkte</translation>
    </message>
    <message>
        <source>Karma points</source>
        <translation>Karmapunkte</translation>
    </message>
    <message>
        <source>Fate points</source>
        <translation>Schicksalspunkte</translation>
    </message>
    <message>
        <source>Clumsy</source>
        <translation>Tollpatsch</translation>
    </message>
    <message>
        <source>Wild magic</source>
        <translation>Wilde Magie</translation>
    </message>
    <message>
        <source>Fixed matrix</source>
        <translation>Feste Matrix</translation>
    </message>
    <message>
        <source>Aptitude</source>
        <translation>Begabung</translation>
    </message>
    <message>
        <source>Incompetent</source>
        <translation>Unfähig</translation>
    </message>
    <message>
        <source>Specialisation “%1”</source>
        <translation>Spezialisierung „%1“</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This is a hero of The Dark Aid. Enter the hero in Optolith and export it as JSON, or make a new hero in Alea.</source>
        <translation>Das ist ein Held aus The Dark Aid. Trage ihn in Optolith ein und exportiere ihn als JSON, oder lege ihn in Alea neu an.</translation>
    </message>
    <message>
        <source>This is Optolith&apos;s own store of all heroes. In Optolith, export each hero as JSON instead.</source>
        <translation>Das ist Optoliths eigene Ablage aller Helden. Exportiere stattdessen in Optolith jeden Helden als JSON.</translation>
    </message>
    <message numerus="yes">
        <source>%n rituals</source>
        <comment>%n ritual</comment>
        <translation>
            <numerusform>%n Ritual</numerusform>
            <numerusform>%n Rituale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n advantages</source>
        <comment>%n advantage</comment>
        <translation>
            <numerusform>%n Vorteil</numerusform>
            <numerusform>%n Vorteile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disadvantages</source>
        <comment>%n disadvantage</comment>
        <translation>
            <numerusform>%n Nachteil</numerusform>
            <numerusform>%n Nachteile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n special abilities</source>
        <comment>%n special ability</comment>
        <translation>
            <numerusform>%n Sonderfertigkeit</numerusform>
            <numerusform>%n Sonderfertigkeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cantrips</source>
        <comment>%n cantrip</comment>
        <translation>
            <numerusform>%n Zaubertrick</numerusform>
            <numerusform>%n Zaubertricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blessings</source>
        <comment>%n blessing</comment>
        <translation>
            <numerusform>%n Segnung</numerusform>
            <numerusform>%n Segnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n languages</source>
        <comment>%n language</comment>
        <translation>
            <numerusform>%n Sprache</numerusform>
            <numerusform>%n Sprachen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <comment>%n item</comment>
        <translation>
            <numerusform>%n Gegenstand</numerusform>
            <numerusform>%n Gegenstände</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n astral points</source>
        <comment>%n astral point</comment>
        <translation>
            <numerusform>%n Astralpunkt</numerusform>
            <numerusform>%n Astralpunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n karma points</source>
        <comment>%n karma point</comment>
        <translation>
            <numerusform>%n Karmapunkt</numerusform>
            <numerusform>%n Karmapunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is “%2” in the file, which Alea cannot use. That value was left out.</source>
        <translation>%1 lautet in der Datei „%2“, womit Alea nichts anfangen kann. Der Wert wurde weggelassen.</translation>
    </message>
    <message>
        <source>Alea has no name for %1. Edit it on the sheet to give it one.</source>
        <translation>Alea kennt keinen Namen für %1. Du kannst auf dem Bogen einen eintragen.</translation>
    </message>
    <message>
        <source>Alea does not know “%1”, and lists it among the advantages.</source>
        <translation>Alea kennt „%1“ nicht und führt es unter den Vorteilen.</translation>
    </message>
    <message>
        <source>Alea does not know the grade of “%1”. Enter its modifier and cost.</source>
        <translation>Alea kennt den Grad von „%1“ nicht. Trage Modifikator und Kosten ein.</translation>
    </message>
    <message>
        <source>“%1” does not fit into the purse, and is listed with the gear.</source>
        <translation>„%1“ passt nicht in den Geldbeutel und steht bei der Ausrüstung.</translation>
    </message>
    <message>
        <source>The portrait is no picture that Alea can read, and was left out.</source>
        <translation>Das Porträt ist kein Bild, das Alea lesen kann, und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The portrait is too large, and was left out.</source>
        <translation>Das Porträt ist zu groß und wurde weggelassen.</translation>
    </message>
    <message>
        <source>The file does not say which armour is worn. Alea took “%1”; you can change that in the gear.</source>
        <translation>Die Datei sagt nicht, welche Rüstung angelegt ist. Alea nimmt „%1“; unter Besitz kannst du das ändern.</translation>
    </message>
    <message>
        <source>Alea does not know “%1”, so INI leaves it out.</source>
        <translation>Alea kennt „%1“ nicht, daher fehlt es in der INI.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 (native)</source>
        <translation>%1 (Muttersprache)</translation>
    </message>
    <message>
        <source>bought or lost</source>
        <translation>gekauft oder verloren</translation>
    </message>
    <message>
        <source>optional rule</source>
        <translation>Optionalregel</translation>
    </message>
    <message>
        <source>race, training and bought</source>
        <translation>Rasse, Ausbildung und Zukauf</translation>
    </message>
    <message>
        <source>encumbrance</source>
        <translation>BE</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>kept within its limits</source>
        <translation>auf die Grenzen gesetzt</translation>
    </message>
    <message>
        <source>your change</source>
        <translation>deine Änderung</translation>
    </message>
    <message>
        <source>the rest, as you entered it</source>
        <translation>der Rest, wie von dir eingetragen</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>AuP</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>BE</translation>
    </message>
    <message>
        <source>Adventure points</source>
        <translation>Abenteuerpunkte</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
</context>
<context>
    <name>io</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Der Zugriff wurde verweigert.</translation>
    </message>
    <message>
        <source>The disk is full or a size limit is reached.</source>
        <translation>Der Datenträger ist voll oder ein Größenlimit ist erreicht.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>Das System meldet: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als das Limit von %1 MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file is cut short: its end is missing.</source>
        <translation>Die Datei ist abgeschnitten: Ihr Ende fehlt.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line %1.</source>
        <translation>Die Datei ist in Zeile %1 kein gültiges JSON.</translation>
    </message>
    <message>
        <source>This is not a file of the format “%1”.</source>
        <translation>Das ist keine Datei im Format „%1“.</translation>
    </message>
    <message>
        <source>A newer Alea wrote this file (format version %1; this Alea reads up to %2). Update Alea to open it.</source>
        <translation>Diese Datei stammt aus einem neueren Alea (Formatversion %1; dieses Alea liest bis %2). Aktualisiere Alea, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The entry “%1” is missing.</source>
        <translation>Der Eintrag „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The entry “%1” has a value that is not allowed.</source>
        <translation>Der Eintrag „%1“ hat einen unzulässigen Wert.</translation>
    </message>
    <message>
        <source>The entry “%1”</source>
        <translation>Der Eintrag „%1“</translation>
    </message>
    <message>
        <source>The file&apos;s %1 text is cut or damaged.</source>
        <translation>Der %1-Text der Datei ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>Line %1 of the file has a byte that is not UTF-8 text.</source>
        <translation>Zeile %1 der Datei enthält ein Byte, das kein UTF-8-Text ist.</translation>
    </message>
</context>
<context>
    <name>list</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>This is not plain text. Save the list as CSV or text, or copy its cells and paste them.</source>
        <translation>Das ist kein reiner Text. Speichere die Liste als CSV oder Text, oder kopiere ihre Zellen und füge sie ein.</translation>
    </message>
    <message>
        <source>A list needs %1 to %2 entries, one a line. This one has %3.</source>
        <translation>Eine Liste braucht %1 bis %2 Einträge, einen pro Zeile. Diese hat %3.</translation>
    </message>
    <message>
        <source>A wheel takes at most %1 entries.</source>
        <translation>Ein Rad fasst höchstens %1 Einträge.</translation>
    </message>
    <message>
        <source>“%1” has no weight, though other lines have one. Give a weight on every line or on none.</source>
        <translation>„%1“ hat kein Gewicht, andere Zeilen aber schon. Gib in jeder Zeile ein Gewicht an oder in keiner.</translation>
    </message>
    <message>
        <source>Each line of a table needs a face or a range and a name, such as “1-3 Wolves”.</source>
        <translation>Jede Zeile einer Tabelle braucht eine Augenzahl oder einen Bereich und einen Namen, etwa „1-3 Wölfe“.</translation>
    </message>
    <message>
        <source>The range from %1 to %2 runs backwards.</source>
        <translation>Der Bereich von %1 bis %2 läuft rückwärts.</translation>
    </message>
    <message>
        <source>The face %1 is already given on line %2.</source>
        <translation>Die Augenzahl %1 steht schon in Zeile %2.</translation>
    </message>
    <message>
        <source>No line gives the face %1.</source>
        <translation>Keine Zeile nennt die Augenzahl %1.</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3, never %4.</source>
        <translation>%1 ergibt %2 bis %3, nie %4.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, was read as a heading, not as an entry.</source>
        <translation>Zeile %1, „%2“, wurde als Überschrift gelesen, nicht als Eintrag.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, was read as the sum of the weights, not as an entry.</source>
        <translation>Zeile %1, „%2“, wurde als Summe der Gewichte gelesen, nicht als Eintrag.</translation>
    </message>
    <message>
        <source>A wheel takes at most %1 entries, from a list of at most %2 lines and %3 cells.</source>
        <translation>Ein Rad fasst höchstens %1 Einträge, aus einer Liste mit höchstens %2 Zeilen und %3 Zellen.</translation>
    </message>
    <message>
        <source>A list may have at most %1 MB.</source>
        <translation>Eine Liste darf höchstens %1 MB groß sein.</translation>
    </message>
    <message>
        <source>This is JSON, not a list. Give one entry a line, or cells from a spreadsheet.</source>
        <translation>Das ist JSON, keine Liste. Nimm einen Eintrag pro Zeile oder Zellen aus einer Tabelle.</translation>
    </message>
    <message>
        <source>This is source text, such as HTML, XML or a program. Give one entry a line, or cells from a spreadsheet.</source>
        <translation>Das ist Quelltext, etwa HTML, XML oder ein Programm. Nimm einen Eintrag pro Zeile oder Zellen aus einer Tabelle.</translation>
    </message>
    <message>
        <source>“%1” is no weight. Write one such as 3, 0.5, 25% or 1/6.</source>
        <translation>„%1“ ist kein Gewicht. Schreibe etwa 3 oder 0,5 oder 25 % oder 1/6.</translation>
    </message>
    <message>
        <source>“%1” has no %, though other lines have one. Give percentages on every line or on none.</source>
        <translation>Bei „%1“ fehlt das %, das andere Zeilen haben. Gib Prozente in allen Zeilen an oder in keiner.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Write thousands without a separator, or a decimal with another number of digits.</source>
        <translation>„%1“ kann Tausender oder Nachkommastellen meinen. Schreibe Tausender ohne Trennzeichen oder eine andere Zahl von Nachkommastellen.</translation>
    </message>
    <message>
        <source>This weight cannot be kept exactly: as whole numbers, the weights would pass %1.</source>
        <translation>Dieses Gewicht lässt sich nicht genau abbilden: Als ganze Zahlen lägen die Gewichte über %1.</translation>
    </message>
    <message>
        <source>This line has more cells than the header. Put a name that holds a comma in straight quotation marks.</source>
        <translation>Diese Zeile hat mehr Zellen als die Kopfzeile. Setze einen Namen mit Komma in gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” has an open end, so name the dice of this table, such as “2d6”.</source>
        <translation>„%1“ hat ein offenes Ende. Nenne die Würfel dieser Tabelle, etwa „2W6“.</translation>
    </message>
    <message>
        <source>The dice “%1”: %2</source>
        <translation>Die Würfel „%1“: %2</translation>
    </message>
    <message>
        <source>Several lines were read as headings, not as entries. The last is line %1, “%2”.</source>
        <translation>Mehrere Zeilen wurden als Überschriften gelesen, nicht als Einträge. Die letzte ist Zeile %1, „%2“.</translation>
    </message>
    <message>
        <source>The table ends on line %1. What follows it was left out.</source>
        <translation>Die Tabelle endet in Zeile %1. Was danach kommt, wurde weggelassen.</translation>
    </message>
    <message>
        <source>Numbers such as that in “%1” were read as part of the name, not as weights.</source>
        <translation>Zahlen wie in „%1“ wurden als Teil des Namens gelesen, nicht als Gewichte.</translation>
    </message>
    <message>
        <source>Several columns hold numbers. Column %1 was read as the weights.</source>
        <translation>Mehrere Spalten enthalten Zahlen. Spalte %1 wurde als Gewichte gelesen.</translation>
    </message>
    <message>
        <source>The faces start at %1 and no dice are named, so each face has the same chance.</source>
        <translation>Die Tabelle beginnt bei %1 und nennt keine Würfel, also hat jede Zahl dieselbe Chance.</translation>
    </message>
    <message>
        <source>The faces start at %1 and no dice are named, so %2 was assumed.</source>
        <translation>Die Tabelle beginnt bei %1 und nennt keine Würfel, also wurde %2 angenommen.</translation>
    </message>
    <message>
        <source>The percentages add up to %1%, so each was taken as a share of that.</source>
        <translation>Die Prozente ergeben zusammen %1 %, also gilt jeder Wert als Anteil daran.</translation>
    </message>
    <message>
        <source>Numbers such as that in “%1” were read as weights.</source>
        <translation>Zahlen wie die in „%1“ wurden als Gewichte gelesen.</translation>
    </message>
    <message>
        <source>The numbers %1 to %2 were taken to count the lines, not as weights.</source>
        <translation>Die Zahlen %1 bis %2 wurden als Nummerierung gelesen, nicht als Gewichte.</translation>
    </message>
</context>
<context>
    <name>numbers</name>
    <message>
        <source>%1: enter a number from 0 to %2, with at most %3 decimals and no thousands separator.</source>
        <translation>%1: Gib eine Zahl von 0 bis %2 ein, mit höchstens %3 Nachkommastellen und ohne Tausenderpunkt.</translation>
    </message>
    <message>
        <source>The modifier</source>
        <translation>Der Modifikator</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>portrait</name>
    <message>
        <source>The portrait was left out: it is no JPEG or PNG picture, or a damaged one.</source>
        <translation>Das Porträt wurde weggelassen: Es ist kein JPEG- oder PNG-Bild oder beschädigt.</translation>
    </message>
    <message>
        <source>The portrait was left out: it has more than %1 million pixels.</source>
        <translation>Das Porträt wurde weggelassen: Es hat mehr als %1 Millionen Pixel.</translation>
    </message>
</context>
<context>
    <name>program</name>
    <message>
        <source>In line %1, column %2: %3</source>
        <translation>In Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>The program is not text in UTF-8.</source>
        <translation>Das Programm ist kein Text in UTF-8.</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with another \.</source>
        <translation>Dieser Kommentar endet nie. Schließe ihn mit einem weiteren \.</translation>
    </message>
    <message>
        <source>This text never ends. Close it with another &quot;.</source>
        <translation>Dieser Text endet nie. Schließe ihn mit einem weiteren &quot;.</translation>
    </message>
    <message>
        <source>“%1” should stand here.</source>
        <translation>Hier sollte „%1“ stehen.</translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation>Dieses „%1“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A number, dice, a variable, a sequence or a call should stand here.</source>
        <translation>Hier sollten eine Zahl, Würfel, eine Variable, eine Folge oder ein Aufruf stehen.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here. A statement starts with output, function, if, loop, set or result, or with a variable and a colon.</source>
        <translation>„%1“ kann hier nicht stehen. Eine Anweisung beginnt mit output, function, if, loop, set oder result, oder mit einer Variablen und einem Doppelpunkt.</translation>
    </message>
    <message>
        <source>A variable in capitals, such as N, should stand here.</source>
        <translation>Hier sollte eine Variable in Großbuchstaben stehen, etwa N.</translation>
    </message>
    <message>
        <source>A text in double quotes should stand here.</source>
        <translation>Hier sollte ein Text in geraden Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>A parameter&apos;s type is n for a number, s for a sequence or d for dice.</source>
        <translation>Der Typ eines Parameters ist n für eine Zahl, s für eine Folge oder d für Würfel.</translation>
    </message>
    <message>
        <source>A function&apos;s name is made of words in small letters other than “d”, and of parameters in capitals. Its body follows in { }.</source>
        <translation>Der Name einer Funktion besteht aus kleingeschriebenen Wörtern außer „d“ und aus Parametern in Großbuchstaben. Ihr Rumpf folgt in { }.</translation>
    </message>
    <message>
        <source>“%1” cannot stand inside a function.</source>
        <translation>„%1“ kann nicht in einer Funktion stehen.</translation>
    </message>
    <message>
        <source>“result” can only stand inside a function. To show a value, write “output”.</source>
        <translation>„result“ kann nur in einer Funktion stehen. Um einen Wert zu zeigen, schreibe „output“.</translation>
    </message>
    <message>
        <source>Nothing can follow a result in its block.</source>
        <translation>Auf ein result kann in seinem Block nichts folgen.</translation>
    </message>
    <message>
        <source>Alea does not run “legacy” formulas. Write it as formula &quot;…&quot; in table notation.</source>
        <translation>Alea führt keine „legacy“-Formeln aus. Schreibe sie als formula &quot;…&quot; in Würfelnotation.</translation>
    </message>
    <message>
        <source>Write “%1” instead of “%2”.</source>
        <translation>Schreibe „%1“ statt „%2“.</translation>
    </message>
    <message>
        <source>To see its odds, write “output” before it: %1</source>
        <translation>Um die Chancen zu sehen, schreibe „output“ davor: %1</translation>
    </message>
    <message>
        <source>“%1” is table notation. In a program, write %2</source>
        <translation>„%1“ ist Würfelnotation. In einem Programm schreibst du %2</translation>
    </message>
    <message>
        <source>A variable&apos;s name has only capitals and _, as in %1.</source>
        <translation>Der Name einer Variablen hat nur Großbuchstaben und _, wie in %1.</translation>
    </message>
    <message>
        <source>A variable is set with a colon, as in %1: 3</source>
        <translation>Eine Variable wird mit einem Doppelpunkt gesetzt, wie in %1: 3</translation>
    </message>
    <message>
        <source>A comment stands between two backslashes: \ like this \</source>
        <translation>Ein Kommentar steht zwischen zwei Backslashes: \ etwa so \</translation>
    </message>
    <message>
        <source>Programs know only whole numbers. For one and a half times X, write X * 3 / 2.</source>
        <translation>Programme kennen nur ganze Zahlen. Für das Anderthalbfache von X schreibe X * 3 / 2.</translation>
    </message>
    <message>
        <source>A number should stand here, not dice. To test a roll, pass it to a function&apos;s parameter of type n, as in ROLL:n.</source>
        <translation>Hier sollte eine Zahl stehen, keine Würfel. Um einen Wurf zu prüfen, übergib ihn an einen Parameter vom Typ n einer Funktion, wie in ROLL:n.</translation>
    </message>
    <message>
        <source>The variable %1 has no value here.</source>
        <translation>Die Variable %1 hat hier keinen Wert.</translation>
    </message>
    <message>
        <source>There is no function [%1]. A function must be defined above its first use.</source>
        <translation>Es gibt keine Funktion [%1]. Eine Funktion muss oberhalb ihres ersten Aufrufs definiert sein.</translation>
    </message>
    <message>
        <source>There is no function [%1]. Did you mean [%2]?</source>
        <translation>Es gibt keine Funktion [%1]. Meintest du [%2]?</translation>
    </message>
    <message>
        <source>A condition must be a number, not a sequence.</source>
        <translation>Eine Bedingung muss eine Zahl sein, keine Folge.</translation>
    </message>
    <message>
        <source>A loop runs over a sequence, such as {1..6}.</source>
        <translation>Eine Schleife läuft über eine Folge, etwa {1..6}.</translation>
    </message>
    <message>
        <source>The ends of a range and the number of repeats cannot be dice.</source>
        <translation>Die Enden eines Bereichs und die Zahl der Wiederholungen können keine Würfel sein.</translation>
    </message>
    <message>
        <source>A position before @ cannot be dice.</source>
        <translation>Eine Position vor @ kann kein Würfel sein.</translation>
    </message>
    <message>
        <source>A number cannot be raised to a negative power.</source>
        <translation>Eine Zahl kann keinen negativen Exponenten haben.</translation>
    </message>
    <message>
        <source>The settings are &quot;position order&quot;, &quot;maximum function depth&quot;, &quot;explode depth&quot;, &quot;formula dialect&quot; and &quot;formula depth&quot;.</source>
        <translation>Die Einstellungen sind &quot;position order&quot;, &quot;maximum function depth&quot;, &quot;explode depth&quot;, &quot;formula dialect&quot; und &quot;formula depth&quot;.</translation>
    </message>
    <message>
        <source>This setting is &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>Diese Einstellung ist &quot;%1&quot; oder &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>A depth must be a number of %1 or more.</source>
        <translation>Eine Tiefe muss eine Zahl ab %1 sein.</translation>
    </message>
    <message>
        <source>This depth must be a number from %1 to %2.</source>
        <translation>Diese Tiefe muss eine Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>%1 cards cannot be drawn from a deck of %2.</source>
        <translation>%1 Karten lassen sich nicht aus einem Stapel von %2 ziehen.</translation>
    </message>
    <message>
        <source>Name each outcome once, as in &quot;0: miss, 1: hit&quot;.</source>
        <translation>Benenne jedes Ergebnis einmal, wie in &quot;0: daneben, 1: Treffer&quot;.</translation>
    </message>
    <message>
        <source>In the formula “%1”: %2</source>
        <translation>In der Formel „%1“: %2</translation>
    </message>
    <message>
        <source>A formula can take %1 only as a number or as plain dice, such as 3d6.</source>
        <translation>Eine Formel kann %1 nur als Zahl oder als einfache Würfel wie 3d6 aufnehmen.</translation>
    </message>
    <message>
        <source>The program is longer than the limit of %1 characters.</source>
        <translation>Das Programm ist länger als das Limit von %1 Zeichen.</translation>
    </message>
    <message>
        <source>Brackets and blocks are nested deeper than the limit of %1 levels.</source>
        <translation>Klammern und Blöcke sind tiefer verschachtelt als das Limit von %1 Ebenen.</translation>
    </message>
    <message>
        <source>This sequence is longer than the limit of %1 items.</source>
        <translation>Diese Folge ist länger als das Limit von %1 Einträgen.</translation>
    </message>
    <message>
        <source>This pool has more dice than the limit of %1.</source>
        <translation>Dieser Pool hat mehr Würfel als das Limit von %1.</translation>
    </message>
    <message>
        <source>The program has more outputs than the limit of %1.</source>
        <translation>Das Programm hat mehr Ausgaben als das Limit von %1.</translation>
    </message>
    <message>
        <source>More calls are open at once than the limit of %1. Does this recursion ever end?</source>
        <translation>Es sind mehr Aufrufe zugleich offen als das Limit von %1. Endet diese Rekursion je?</translation>
    </message>
    <message>
        <source>The open calls and their brackets take more room than the limit of %1 MB. Does this recursion ever end?</source>
        <translation>Die offenen Aufrufe und ihre Klammern brauchen mehr Platz als das Limit von %1 MB. Endet diese Rekursion je?</translation>
    </message>
    <message>
        <source>The program takes more work than the limit of about 20 seconds. Try fewer dice, a shorter loop or a lower depth.</source>
        <translation>Das Programm braucht mehr Rechenzeit als das Limit von etwa 20 Sekunden. Versuche weniger Würfel, eine kürzere Schleife oder eine geringere Tiefe.</translation>
    </message>
    <message>
        <source>The maximum function depth of %1 was reached, and deeper calls were left out. Raise it with: set &quot;maximum function depth&quot; to %2</source>
        <translation>Die maximale Funktionstiefe von %1 wurde erreicht, tiefere Aufrufe wurden ausgelassen. Erhöhe sie mit: set &quot;maximum function depth&quot; to %2</translation>
    </message>
    <message>
        <source>%1 is changed here. AnyDice wrongly carries that change over to the next roll, and so may answer otherwise. Alea starts each roll afresh.</source>
        <translation>%1 wird hier geändert. AnyDice nimmt diese Änderung fälschlich in den nächsten Wurf mit und kann deshalb anders antworten. Alea beginnt jeden Wurf neu.</translation>
    </message>
    <message>
        <source>AnyDice wrongly computes “dice &lt;= sequence” as “&gt;”, and so answers otherwise.</source>
        <translation>AnyDice berechnet „Würfel &lt;= Folge“ fälschlich als „&gt;“ und antwortet deshalb anders.</translation>
    </message>
    <message>
        <source>The sum of the N highest dice</source>
        <translation>Die Summe der N höchsten Würfel</translation>
    </message>
    <message>
        <source>The sum of the N lowest dice</source>
        <translation>Die Summe der N niedrigsten Würfel</translation>
    </message>
    <message>
        <source>The sum of the N dice in the middle</source>
        <translation>Die Summe der N mittleren Würfel</translation>
    </message>
    <message>
        <source>The larger of the two</source>
        <translation>Der größere der beiden Werte</translation>
    </message>
    <message>
        <source>The smaller of the two</source>
        <translation>Der kleinere der beiden Werte</translation>
    </message>
    <message>
        <source>How many dice show one of the values</source>
        <translation>Wie viele Würfel einen der Werte zeigen</translation>
    </message>
    <message>
        <source>The top value adds another roll, up to the explode depth</source>
        <translation>Der höchste Wert gibt einen weiteren Wurf, bis zur Explosionstiefe</translation>
    </message>
    <message>
        <source>How many dice show the most common face</source>
        <translation>Wie viele Würfel die häufigste Augenzahl zeigen</translation>
    </message>
    <message>
        <source>How many faces show at least N times</source>
        <translation>Wie viele Augenzahlen mindestens N-mal fallen</translation>
    </message>
    <message>
        <source>The length of the longest run of neighbouring values</source>
        <translation>Die Länge der längsten Straße</translation>
    </message>
    <message>
        <source>The pairs that A wins, highest against highest, as in Risk</source>
        <translation>Die Paare, die A gewinnt, höchster gegen höchsten, wie bei Risiko</translation>
    </message>
    <message>
        <source>How many dice of A beat the highest of B</source>
        <translation>Wie viele Würfel von A den höchsten von B schlagen</translation>
    </message>
    <message>
        <source>The highest die of A that no equal die of B cancels, or 0</source>
        <translation>Der höchste Würfel von A, den kein gleicher von B aufhebt, oder 0</translation>
    </message>
    <message>
        <source>A hand of N cards, drawn without putting any back</source>
        <translation>Eine Hand aus N Karten, ohne Zurücklegen gezogen</translation>
    </message>
    <message>
        <source>The number without its sign</source>
        <translation>Die Zahl ohne ihr Vorzeichen</translation>
    </message>
    <message>
        <source>1 if a die shows N, else 0</source>
        <translation>1, wenn ein Würfel N zeigt, sonst 0</translation>
    </message>
    <message>
        <source>The highest sum that the dice can show</source>
        <translation>Die höchste Summe, die die Würfel zeigen können</translation>
    </message>
    <message>
        <source>The items in position order</source>
        <translation>Die Einträge, nach der Positionsreihenfolge sortiert</translation>
    </message>
    <message>
        <source>The items from last to first</source>
        <translation>Die Einträge vom letzten zum ersten</translation>
    </message>
    <message>
        <source>The sum of the N highest dice of mixed pools</source>
        <translation>Die Summe der N höchsten Würfel gemischter Pools</translation>
    </message>
    <message>
        <source>The sum of the N lowest dice of mixed pools</source>
        <translation>Die Summe der N niedrigsten Würfel gemischter Pools</translation>
    </message>
    <message>
        <source>This “%1” was never opened.</source>
        <translation>Zu diesem „%1“ fehlt die öffnende Klammer.</translation>
    </message>
    <message>
        <source>An operator, such as + or *, is missing before this.</source>
        <translation>Davor fehlt ein Rechenzeichen wie + oder *.</translation>
    </message>
    <message>
        <source>Write “named” before an output&apos;s name.</source>
        <translation>Schreibe „named“ vor den Namen einer Ausgabe.</translation>
    </message>
    <message>
        <source>Each value needs an “output” of its own, with no comma between them.</source>
        <translation>Jeder Wert braucht sein eigenes „output“, ohne Komma dazwischen.</translation>
    </message>
    <message>
        <source>A function is called in square brackets, as in [%1].</source>
        <translation>Eine Funktion rufst du in eckigen Klammern auf, wie in [%1].</translation>
    </message>
    <message>
        <source>Square brackets call a function. To group a calculation, write ( ).</source>
        <translation>Eckige Klammern rufen eine Funktion auf. Zum Rechnen nimm runde: ( ).</translation>
    </message>
</context>
<context>
    <name>reading</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message numerus="yes">
        <source>%n dice with %1</source>
        <comment>%n die with %1</comment>
        <translation>
            <numerusform>%n Würfel mit %1</numerusform>
            <numerusform>%n Würfel mit %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 dice with %2</source>
        <translation>%1 Würfel mit %2</translation>
    </message>
    <message numerus="yes">
        <source>%n sides</source>
        <comment>%n side</comment>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>the Fate faces -1, 0 and 1</source>
        <translation>den Fate-Seiten -1, 0 und 1</translation>
    </message>
    <message>
        <source>tens and units from 1 to 6 (11 to 66)</source>
        <translation>Zehnern und Einern von 1 bis 6 (11 bis 66)</translation>
    </message>
    <message>
        <source>the faces {%1}</source>
        <translation>den Seiten {%1}</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 with weight %2</source>
        <translation>%1 mit Gewicht %2</translation>
    </message>
    <message>
        <source>the totals of {%1}</source>
        <translation>die Ergebnisse von {%1}</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message numerus="yes">
        <source>%1, keeping the highest %n</source>
        <comment>%1, keeping the highest</comment>
        <translation>
            <numerusform>%1, den höchsten Wert behalten</numerusform>
            <numerusform>%1, die %n höchsten Werte behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, keeping the lowest %n</source>
        <comment>%1, keeping the lowest</comment>
        <translation>
            <numerusform>%1, den niedrigsten Wert behalten</numerusform>
            <numerusform>%1, die %n niedrigsten Werte behalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, dropping the highest %n</source>
        <comment>%1, dropping the highest</comment>
        <translation>
            <numerusform>%1, den höchsten Wert streichen</numerusform>
            <numerusform>%1, die %n höchsten Werte streichen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, dropping the lowest %n</source>
        <comment>%1, dropping the lowest</comment>
        <translation>
            <numerusform>%1, den niedrigsten Wert streichen</numerusform>
            <numerusform>%1, die %n niedrigsten Werte streichen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, exploding on %2 into further dice</source>
        <translation>%1, bei %2 in weitere Würfel explodieren</translation>
    </message>
    <message>
        <source>%1, exploding on %2 and adding into the same die</source>
        <translation>%1, bei %2 explodieren und zum selben Würfel addieren</translation>
    </message>
    <message>
        <source>%1, exploding once on %2</source>
        <translation>%1, bei %2 einmal explodieren</translation>
    </message>
    <message>
        <source>%1, re-rolling %2 once</source>
        <translation>%1, bei %2 einmal neu würfeln</translation>
    </message>
    <message>
        <source>%1, re-rolling %2 until something else shows</source>
        <translation>%1, bei %2 neu würfeln, bis etwas anderes fällt</translation>
    </message>
    <message>
        <source>%1, raising each to at least %2</source>
        <translation>%1, jeden auf mindestens %2 anheben</translation>
    </message>
    <message>
        <source>%1, lowering each to at most %2</source>
        <translation>%1, jeden auf höchstens %2 senken</translation>
    </message>
    <message>
        <source>%1, counting those that show %2</source>
        <translation>%1, alle zählen, die %2 zeigen</translation>
    </message>
    <message>
        <source>%1, counting those that show %2 and subtracting those that show %3</source>
        <translation>%1, alle zählen, die %2 zeigen, und alle abziehen, die %3 zeigen</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 gleich %2</translation>
    </message>
    <message>
        <source>%1 differs from %2</source>
        <translation>%1 ungleich %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 höchstens %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 größer als %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 mindestens %2</translation>
    </message>
    <message>
        <source>1 if %1, otherwise 0</source>
        <translation>1, wenn %1, sonst 0</translation>
    </message>
    <message>
        <source>%1 is not 0</source>
        <translation>%1 ungleich 0</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 plus %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>%1 divided by %2 (rounded down)</source>
        <translation>%1 geteilt durch %2 (abgerundet)</translation>
    </message>
    <message>
        <source>%1 divided by %2 (rounded up)</source>
        <translation>%1 geteilt durch %2 (aufgerundet)</translation>
    </message>
    <message>
        <source>%1 divided by %2 (rounded to the nearest, halves up)</source>
        <translation>%1 geteilt durch %2 (gerundet, Hälften nach oben)</translation>
    </message>
    <message>
        <source>%1 divided by %2 (rounded towards zero)</source>
        <translation>%1 geteilt durch %2 (zur Null hin gerundet)</translation>
    </message>
    <message>
        <source>the negative of %1</source>
        <translation>minus %1</translation>
    </message>
    <message>
        <source>the absolute value of %1</source>
        <translation>%1 ohne Vorzeichen</translation>
    </message>
    <message>
        <source>the lowest of {%1}</source>
        <translation>das Minimum von {%1}</translation>
    </message>
    <message>
        <source>the highest of {%1}</source>
        <translation>das Maximum von {%1}</translation>
    </message>
    <message>
        <source>if %1, then %2, otherwise %3</source>
        <translation>wenn %1, dann %2, sonst %3</translation>
    </message>
    <message numerus="yes">
        <source>the sum of %n separate rolls of %1</source>
        <comment>%n roll of %1</comment>
        <translation>
            <numerusform>%1, %n-mal gewürfelt</numerusform>
            <numerusform>%1, %n-mal einzeln gewürfelt und addiert</numerusform>
        </translation>
    </message>
    <message>
        <source>the sum of %1 separate rolls of %2</source>
        <translation>%2, %1-mal einzeln gewürfelt und addiert</translation>
    </message>
    <message>
        <source>with %1 as one roll of %2: %3</source>
        <translation>%1 steht für %2, einmal gewürfelt: %3</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 Seiten</translation>
    </message>
    <message>
        <source>the top face</source>
        <translation>der höchsten Seite</translation>
    </message>
    <message numerus="yes">
        <source>%1 (at most %n times in all)</source>
        <comment>%1 (at most once in all)</comment>
        <translation>
            <numerusform>%1 (insgesamt höchstens %n-mal)</numerusform>
            <numerusform>%1 (insgesamt höchstens %n-mal)</numerusform>
        </translation>
    </message>
    <message>
        <source>the total of %1</source>
        <translation>die Summe aus %1</translation>
    </message>
    <message>
        <source>%1, adding %2 to each</source>
        <translation>%1, jeder plus %2</translation>
    </message>
</context>
<context>
    <name>roulette</name>
    <message>
        <source>The number of entries</source>
        <translation>Die Zahl der Einträge</translation>
    </message>
    <message>
        <source>The count of numbers in a game</source>
        <translation>Die Anzahl der Zahlen im Spiel</translation>
    </message>
    <message>
        <source>A weight</source>
        <translation>Ein Gewicht</translation>
    </message>
    <message>
        <source>A weight in a game</source>
        <translation>Ein Gewicht im Spiel</translation>
    </message>
    <message>
        <source>At least one weight must be 1 or more, or nothing can be drawn.</source>
        <translation>Mindestens ein Gewicht muss 1 oder mehr sein, sonst kann nichts gezogen werden.</translation>
    </message>
    <message>
        <source>With %1 numbers, dist must be 1 to %1 digits from 0 to 9, not “%2”.</source>
        <translation>Bei %1 Zahlen muss dist aus 1 bis %1 Ziffern von 0 bis 9 bestehen, nicht aus „%2“.</translation>
    </message>
    <message>
        <source>A bid</source>
        <translation>Ein Tipp</translation>
    </message>
    <message>
        <source>%1 is already taken. Bid any other number from 0 to %2.</source>
        <translation>Die %1 ist schon vergeben. Tippe auf eine andere Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>The house has answered your bid of %1, so it stands. Spin the wheel.</source>
        <translation>Die Bank hat auf deinen Tipp %1 geantwortet, also gilt er. Dreh das Rad.</translation>
    </message>
    <message>
        <source>Bid a number from 0 to %1 first.</source>
        <translation>Tippe zuerst auf eine Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>A name must be one line of 1 to %1 characters.</source>
        <translation>Ein Name muss eine Zeile mit 1 bis %1 Zeichen sein.</translation>
    </message>
    <message>
        <source>“%1” is the last entry left. Put the others back to go on.</source>
        <translation>„%1“ ist der letzte Eintrag. Lege die anderen zurück, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Everyone has won. Put the winners back to go on.</source>
        <translation>Alle sind gezogen. Lege die Gewinner zurück, um weiterzumachen.</translation>
    </message>
    <message>
        <source>The text of this wheel is unfinished. Mend or discard it to spin.</source>
        <translation>Der Text dieses Rads ist unfertig. Korrigiere oder verwirf ihn, um zu drehen.</translation>
    </message>
    <message>
        <source>%1 teams need at least %1 entries, and %2 are present.</source>
        <translation>%1 Teams brauchen mindestens %1 Einträge, anwesend sind %2.</translation>
    </message>
    <message>
        <source>The number of teams</source>
        <translation>Die Zahl der Teams</translation>
    </message>
</context>
</TS>
