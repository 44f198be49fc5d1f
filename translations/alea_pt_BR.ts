<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>DiceExamples</name>
    <message>
        <source>Dungeons &amp; Dragons</source>
        <translation>Dungeons &amp; Dragons</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Outros jogos</translation>
    </message>
    <message>
        <source>Classic puzzles</source>
        <translation>Problemas clássicos</translation>
    </message>
    <message>
        <source>Advantage and disadvantage</source>
        <translation>Vantagem e desvantagem</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vantagem</translation>
    </message>
    <message>
        <source>Plain roll</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Desvantagem</translation>
    </message>
    <message>
        <source>An attack with critical hits</source>
        <translation>Um ataque com acertos críticos</translation>
    </message>
    <message>
        <source>Ability scores</source>
        <translation>Valores de atributo</translation>
    </message>
    <message>
        <source>Best three of four</source>
        <translation>Três melhores de quatro</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Três dados</translation>
    </message>
    <message>
        <source>Greatsword against greataxe</source>
        <translation>Espada grande contra machado grande</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Montante</translation>
    </message>
    <message>
        <source>Greataxe</source>
        <translation>Machado grande</translation>
    </message>
    <message>
        <source>Great Weapon Fighting</source>
        <translation>Combate com Armas Grandes</translation>
    </message>
    <message>
        <source>Fate: four dice and a skill</source>
        <translation>Fate: quatro dados e uma perícia</translation>
    </message>
    <message>
        <source>Savage Worlds: trait and wild die</source>
        <translation>Savage Worlds: característica e dado selvagem</translation>
    </message>
    <message>
        <source>World of Darkness: 10-again</source>
        <translation>Mundo das Trevas: explosão do 10</translation>
    </message>
    <message>
        <source>Shadowrun: hits</source>
        <translation>Shadowrun: sucessos</translation>
    </message>
    <message>
        <source>Blades in the Dark: the best die</source>
        <translation>Blades in the Dark: o melhor dado</translation>
    </message>
    <message>
        <source>Roll20: successes less ones</source>
        <translation>Roll20: sucessos menos os 1s</translation>
    </message>
    <message>
        <source>Sicherman dice</source>
        <translation>Dados de Sicherman</translation>
    </message>
    <message>
        <source>Sicherman</source>
        <translation>Sicherman</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Comuns</translation>
    </message>
    <message>
        <source>Galileo: 9 against 10</source>
        <translation>Galileu: 9 contra 10</translation>
    </message>
    <message>
        <source>Three dice that beat each other in a ring</source>
        <translation>Três dados que se vencem em círculo</translation>
    </message>
    <message>
        <source>To hit, by armour class</source>
        <translation>Acertar, por classe de armadura</translation>
    </message>
    <message>
        <source>Three dice make 9 from six sets of numbers and 10 from six too, yet gamblers saw 10 more often. Count the orders on the left as Galileo did: 25 against 27.</source>
        <translation>Três dados formam 9 e 10 com seis combinações cada, mas os jogadores viam mais o 10. Conte as ordens à esquerda, como Galileu: 25 contra 27.</translation>
    </message>
    <message>
        <source>These oddly numbered dice give every total exactly as often as two ordinary ones. Move the target, and count the lit squares in both grids.</source>
        <translation>Estes dados de numeração estranha dão cada total com a mesma frequência que dois comuns. Mova o alvo e conte as casas acesas nas duas grades.</translation>
    </message>
    <message>
        <source>The gambler’s fallacy</source>
        <translation>A falácia do apostador</translation>
    </message>
    <message>
        <source>After ten rolls without a six, one feels due. Roll a million times and read the table on the left: after any run of misses, a six still comes one time in six.</source>
        <translation>Depois de dez lançamentos sem um seis, parece que agora vai. Role um milhão de vezes e leia a tabela à esquerda: após qualquer jejum, o seis ainda sai uma vez em seis.</translation>
    </message>
    <message>
        <source>The Chevalier de Méré</source>
        <translation>O Cavaleiro de Méré</translation>
    </message>
    <message>
        <source>De Méré bet on a double six within 24 rolls, reckoning 24 × 1/36, and lost money. The curve stays just below one half: move Rolls to 25 and the bet turns.</source>
        <translation>De Méré apostava em um duplo seis em 24 lançamentos, calculando 24 × 1/36, e perdia dinheiro. A curva fica logo abaixo da metade: com 25 lançamentos, a aposta vira.</translation>
    </message>
    <message>
        <source>Craps: the pass line</source>
        <translation>Craps: a linha de passe</translation>
    </message>
    <message>
        <source>All three dice have the same mean. Yet the first beats the second, the second the third, and the third the first, each five times in nine.</source>
        <translation>Os três dados têm a mesma média. Mesmo assim, o primeiro vence o segundo, o segundo vence o terceiro e o terceiro vence o primeiro, cinco vezes em nove.</translation>
    </message>
    <message>
        <source>Successes, by the size of the pool</source>
        <translation>Sucessos, pelo tamanho da parada</translation>
    </message>
    <message>
        <source>A first 7 or 11 wins, a 2, 3 or 12 loses, and any other total must come again before a 7 does. The bar for “yes” is the win: 244 games in 495, and the small gap to one half is the house’s edge.</source>
        <translation>Um 7 ou 11 de saída ganha, 2, 3 ou 12 perde, e qualquer outro total tem de sair de novo antes de um 7. A barra “sim” é a vitória: 244 jogos em 495, e o pouco que falta para a metade é a vantagem da banca.</translation>
    </message>
</context>
<context>
    <name>DiceInputs</name>
    <message>
        <source>The number of dice</source>
        <translation>O número de dados</translation>
    </message>
    <message>
        <source>The number of sides</source>
        <translation>O número de lados</translation>
    </message>
    <message>
        <source>The bonus</source>
        <translation>O bônus</translation>
    </message>
    <message>
        <source>The number of rolls</source>
        <translation>O número de lançamentos</translation>
    </message>
    <message>
        <source>The limit on explosions</source>
        <translation>O limite de explosões</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>O valor</translation>
    </message>
</context>
<context>
    <name>DiceText</name>
    <message>
        <source>exactly</source>
        <translation>exatamente</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>pelo menos</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>no máximo</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The dialect of dice notation that is not Roll20&apos;s.</extracomment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exatamente %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>pelo menos %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>no máximo %1</translation>
    </message>
    <message>
        <source> vs </source>
        <extracomment>Stands between the names of compared formulas.</extracomment>
        <translation> vs </translation>
    </message>
    <message>
        <source>certain</source>
        <translation>garantido</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>impossível</translation>
    </message>
    <message>
        <source>misses %1</source>
        <extracomment>%1 is &quot;1 in 36&quot; or &quot;about 1 in 38.3&quot;.</extracomment>
        <translation>falha %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>“yes”</source>
        <extracomment>What a formula such as d20 &gt;= 15 gives when it holds.</extracomment>
        <translation>“sim”</translation>
    </message>
</context>
<context>
    <name>DistributionText</name>
    <message>
        <source>Mean ± standard deviation</source>
        <translation>Média ± desvio padrão</translation>
    </message>
    <message>
        <source>Chance of %1 in one roll</source>
        <translation>Chance de %1 em um lançamento</translation>
    </message>
    <message>
        <source>Chance in one roll</source>
        <translation>Chance em um lançamento</translation>
    </message>
    <message>
        <source>Bars: at least each total</source>
        <translation>Barras: pelo menos</translation>
    </message>
    <message>
        <source>Bars: at most each total</source>
        <translation>Barras: no máximo</translation>
    </message>
    <message>
        <source>%1 in one roll</source>
        <extracomment>%1 is &quot;exactly 7&quot; or the like.</extracomment>
        <translation>%1 em um lançamento</translation>
    </message>
    <message>
        <source>mean %1 ± %2</source>
        <translation>média %1 ± %2</translation>
    </message>
    <message>
        <source>at least 9 in 10 rolls give %1</source>
        <extracomment>%1 is a range such as &quot;8 to 13&quot;.</extracomment>
        <translation>pelo menos 9 em 10 lançamentos dão de %1</translation>
    </message>
    <message>
        <source>on average, with a standard deviation of %1</source>
        <translation>em média, com desvio padrão de %1</translation>
    </message>
    <message>
        <source>Mean %1, deviation %2</source>
        <translation>Média %1, desvio padrão %2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Ways of %1</source>
        <extracomment>Heads the column of the ways to roll each total, out of %1 ways in all.</extracomment>
        <translation>Maneiras em %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desvio padrão</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Moda</translation>
    </message>
    <message>
        <source>Middle 50%</source>
        <translation>50% centrais</translation>
    </message>
    <message>
        <source>Middle 90%</source>
        <translation>90% centrais</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>%1 (+%2 tied)</source>
        <extracomment>The likeliest total, and how many others are just as likely.</extracomment>
        <translation>%1 (+%2 iguais)</translation>
    </message>
    <message>
        <source>beats %1</source>
        <extracomment>Heads the column of the chances to roll higher than the formula %1.</extracomment>
        <translation>vence %1</translation>
    </message>
    <message>
        <source>the same odds</source>
        <translation>mesmas chances</translation>
    </message>
    <message>
        <source>%1 (tie %2)</source>
        <translation>%1 (empate %2)</translation>
    </message>
    <message>
        <source>Both have exactly the same odds of every total.</source>
        <translation>As duas têm exatamente a mesma chance de cada total.</translation>
    </message>
    <message>
        <source>Rolled against each other, the first wins %1, ties %2 and loses %3.</source>
        <translation>Uma contra a outra, a primeira vence %1, empata %2 e perde %3 das vezes.</translation>
    </message>
</context>
<context>
    <name>Experiment</name>
    <message>
        <source>An experiment holds up to ten million rolls. Start again for more.</source>
        <translation>Um experimento guarda até dez milhões de lançamentos. Recomece para rolar mais.</translation>
    </message>
</context>
<context>
    <name>ExperimentCharts</name>
    <message>
        <source>Share of each total in the rolls</source>
        <translation>Frequência de cada total nos lançamentos</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Times rolled</source>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Chance exata</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Lançamentos</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Acertos</translation>
    </message>
</context>
<context>
    <name>ExperimentText</name>
    <message>
        <source>%1: not rolled yet</source>
        <extracomment>%1 is a question such as &quot;exactly 7&quot;.</extracomment>
        <translation>%1: ainda sem lançamentos</translation>
    </message>
    <message>
        <source>the exact chance is %1</source>
        <translation>a chance exata é %1</translation>
    </message>
    <message>
        <source>▮ rolled   ━ exact</source>
        <extracomment>The bars of a chart, and the short lines across them.</extracomment>
        <translation>▮ rolado   ━ exato</translation>
    </message>
    <message>
        <source>Share of hits as the rolls add up</source>
        <translation>Frequência de acertos acumulada</translation>
    </message>
    <message>
        <source>━ exact   shaded: ± 2 standard deviations</source>
        <translation>━ exato   faixa: ± 2 desvios padrão</translation>
    </message>
    <message>
        <source>%1 of %2 rolls: %3</source>
        <translation>%1 de %2 lançamentos: %3</translation>
    </message>
    <message>
        <source>After missing</source>
        <extracomment>Three columns: the run of misses, how often it happened, and how often a hit came next.</extracomment>
        <translation>Após errar</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>Then a hit</source>
        <translation>Acerto a seguir</translation>
    </message>
    <message>
        <source>once</source>
        <translation>uma vez</translation>
    </message>
    <message>
        <source>%1 in a row</source>
        <translation>%1 seguidas</translation>
    </message>
    <message>
        <source>Of %1 series of %2 rolls, %3 had a hit. The exact chance is %4.</source>
        <translation>De %1 séries de %2 lançamentos, %3 tiveram um acerto. A chance exata é %4.</translation>
    </message>
    <message>
        <source>%2 of %3 rolls gave %1</source>
        <extracomment>As in &quot;160 of 1,000 rolls gave exactly 7&quot;.</extracomment>
        <translation>%1 em %2 de %3 lançamentos</translation>
    </message>
    <message>
        <source>In a series of %1 rolls, the exact chance of a hit is %2.</source>
        <translation>Em uma série de %1 lançamentos, a chance exata de um acerto é %2.</translation>
    </message>
</context>
<context>
    <name>FileExport</name>
    <message>
        <source>Export the table</source>
        <translation>Exportar a tabela</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabelas (*.csv)</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Exportar a imagem</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imagens (*.png)</translation>
    </message>
    <message>
        <source>Drawings (*.svg)</source>
        <translation>Desenhos (*.svg)</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Saiu</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Your score after each round</source>
        <translation>Seu placar após cada rodada</translation>
    </message>
    <message>
        <source>Draws so far: %1</source>
        <translation>Sorteios até agora: %1</translation>
    </message>
    <message>
        <source>%1 came up in %2 of %3 draws.</source>
        <translation>O %1 saiu em %2 de %3 sorteios.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
</context>
<context>
    <name>GameText</name>
    <message>
        <source>Round %1: you bid first. Pick a number.</source>
        <translation>Rodada %1: você começa. Escolha um número.</translation>
    </message>
    <message>
        <source>Round %1: the house bid %2. Your bid?</source>
        <translation>Rodada %1: a mesa foi no %2. E você?</translation>
    </message>
    <message>
        <source>You bid %1, the house %2.</source>
        <translation>Você apostou no %1, a mesa no %2.</translation>
    </message>
    <message>
        <source>You bid %1, the house %2. Spin the wheel!</source>
        <translation>Você apostou no %1, a mesa no %2. Gire a roleta!</translation>
    </message>
    <message>
        <source>%1 drawn: you win %2.</source>
        <translation>Deu %1: você ganha %2.</translation>
    </message>
    <message>
        <source>%1 drawn: you lose %2.</source>
        <translation>Deu %1: você perde %2.</translation>
    </message>
    <message>
        <source>An exact hit! The house was %1 away.</source>
        <translation>Em cheio! A mesa errou por %1.</translation>
    </message>
    <message>
        <source>The house hit it exactly. You were %1 away.</source>
        <translation>A mesa acertou em cheio. Você errou por %1.</translation>
    </message>
    <message>
        <source>Both were %1 away, and a tie is yours.</source>
        <translation>Os dois erraram por %1, e o empate é seu.</translation>
    </message>
    <message>
        <source>You were %1 away, the house %2.</source>
        <translation>Você errou por %1, a mesa por %2.</translation>
    </message>
    <message>
        <source>You leave even: nobody owes anything.</source>
        <translation>Vocês estão quites: ninguém deve nada.</translation>
    </message>
    <message>
        <source>You receive %1 points.</source>
        <translation>Você recebe %1 pontos.</translation>
    </message>
    <message>
        <source>You owe the house %1 points.</source>
        <translation>Você deve %1 pontos à mesa.</translation>
    </message>
    <message>
        <source>A bid of %1 is worth %2 points on average (exactly %3).</source>
        <translation>Apostar no %1 vale em média %2 pontos (exatamente %3).</translation>
    </message>
    <message>
        <source>Against the house&apos;s %1 it wins on: %2.</source>
        <translation>Contra o %1 da mesa, ganha se der: %2.</translation>
    </message>
    <message>
        <source>Whatever the house bids, it wins on: %1.</source>
        <translation>Contra qualquer aposta da mesa, ganha se der: %1.</translation>
    </message>
    <message>
        <source>Against most bids it also wins on: %1.</source>
        <translation>Contra a maioria das apostas, também ganha se der: %1.</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Spin, or skip to the end of the spin</source>
        <translation>Girar, ou pular para o fim do giro</translation>
    </message>
    <message>
        <source>Click a number to bid on it, then spin. The bid nearer to the drawn number wins 10 points, or 100 for an exact hit, and a tie is yours. Distance is counted around the small ring, not on the wheel.</source>
        <translation>Clique em um número para apostar nele e gire. A aposta mais próxima do número sorteado ganha 10 pontos, ou 100 se acertar em cheio, e o empate é seu. A distância se conta no anel pequeno, não na roleta.</translation>
    </message>
    <message>
        <source>Options has the coach, a sharper house, and the hidden wheel, whose bias you must learn from the draws. “Open the game!” shows the true weights.</source>
        <translation>Em Opções ficam as dicas, uma mesa mais esperta e a roleta oculta, cujo vício você descobre pelos sorteios. “Abra o jogo!” mostra os pesos verdadeiros.</translation>
    </message>
    <message>
        <source>Bid on the number that you type</source>
        <translation>Apostar no número digitado</translation>
    </message>
    <message>
        <source>Close the opened game</source>
        <translation>Voltar do jogo aberto</translation>
    </message>
    <message>
        <source>Type or paste your own entries, and spin. Options draws several winners at once, removes them automatically and sets the colours.</source>
        <translation>Digite ou cole seus itens e gire. Em Opções você sorteia vários de uma vez, tira os sorteados automaticamente e escolhe as cores.</translation>
    </message>
    <message>
        <source>Paste a list. One name a line makes a new wheel at once</source>
        <translation>Colar uma lista. Um nome por linha vira logo uma nova roleta</translation>
    </message>
    <message>
        <source>Paste with a preview, to add to this wheel</source>
        <translation>Colar com prévia, para acrescentar a esta roleta</translation>
    </message>
    <message>
        <source>Lines of a list</source>
        <translation>Linhas de uma lista</translation>
    </message>
    <message>
        <source>Wolves; 3</source>
        <translation>Lobos; 3</translation>
    </message>
    <message>
        <source>A weight, as in a spreadsheet</source>
        <translation>Um peso, como em uma planilha</translation>
    </message>
    <message>
        <source>Wolves 50%    Wolves x3</source>
        <translation>Lobos 50%    Lobos x3</translation>
    </message>
    <message>
        <source>A chance, or so many tickets</source>
        <translation>Uma chance, ou tantos bilhetes</translation>
    </message>
    <message>
        <source>1-3 Wolves</source>
        <translation>1-3 Lobos</translation>
    </message>
    <message>
        <source>Faces of a die. Name any dice, such as 2d6, in the first line</source>
        <translation>Faces de um dado. Diga os dados, como 2d6, na primeira linha</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Stop a long calculation</source>
        <translation>Parar um cálculo demorado</translation>
    </message>
    <message>
        <source>In the histogram: zoom, move, reset. The mouse wheel zooms too</source>
        <translation>No histograma: zoom, mover, redefinir. A roda do mouse também dá zoom</translation>
    </message>
    <message>
        <source>Save by name, export the table, copy the table</source>
        <translation>Salvar com um nome, exportar a tabela, copiar a tabela</translation>
    </message>
    <message>
        <source>Move the sliders or type a formula. The first chart has the chance of each total, and the second that of at least one hit in several rolls. A click on a bar sets the target.</source>
        <translation>Mova os controles ou digite uma fórmula. O primeiro gráfico mostra a chance de cada total, e o segundo a de acertar ao menos uma vez em vários lançamentos. Um clique em uma barra define o alvo.</translation>
    </message>
    <message>
        <source>Roll the formula once or a million times. The bars are what was rolled, and the short lines the exact chances. Below, the share of hits closes in on the chance.</source>
        <translation>Role a fórmula uma vez ou um milhão de vezes. As barras são o que saiu, e os traços, as chances exatas. Embaixo, a frequência de acertos se aproxima da chance.</translation>
    </message>
    <message>
        <source>Write a name in place of a number, as in d20+7 &gt;= ac or (n)d6, and choose its range. The curve is the chance or the mean for each value.</source>
        <translation>Escreva um nome no lugar de um número, como em d20+7 &gt;= ca ou (n)d6, e escolha o intervalo. A curva mostra a chance ou a média para cada valor.</translation>
    </message>
    <message>
        <source>A program asks what one formula cannot, such as who wins a throw in Risk. It runs as you type, and Examples has some to start from.</source>
        <translation>Um programa pergunta o que uma fórmula não consegue, como quem vence uma rolagem no War. Ele roda enquanto você digita, e em Exemplos há por onde começar.</translation>
    </message>
    <message>
        <source>In a program, after [: list the functions, go to the next argument</source>
        <translation>Em um programa, depois de [: listar as funções, ir ao próximo argumento</translation>
    </message>
    <message>
        <source>Pick a talent, a spell or an attribute, and the right side has its chance. Type the three dice that you rolled, or have them rolled.</source>
        <translation>Escolha um talento, uma magia ou um atributo, e a chance aparece à direita. Digite os três dados que você rolou, ou deixe o Alea rolar.</translation>
    </message>
    <message>
        <source>Click the hero’s name for another hero, or import yours from Optolith or Helden-Software. Every change is saved by itself.</source>
        <translation>Clique no nome para trocar de herói, ou importe o seu do Optolith ou do Helden-Software. Toda mudança é salva sozinha.</translation>
    </message>
    <message>
        <source>Search a talent. Then type a few letters, the modifier and the three faces, each followed by Enter</source>
        <translation>Buscar um talento. Depois digite algumas letras, o modificador e as três faces, com Enter após cada etapa</translation>
    </message>
    <message>
        <source>After a check: spend a fate point, pay for a spell</source>
        <translation>Depois de um teste: gastar um ponto de destino, pagar um feitiço</translation>
    </message>
    <message>
        <source>Change the life points. Then type -7 or +1d6, and Enter</source>
        <translation>Alterar os pontos de vida. Depois digite -7 ou +1d6 e tecle Enter</translation>
    </message>
    <message>
        <source>Edit the hero, open the game master&apos;s table</source>
        <translation>Editar o herói, abrir a mesa do mestre</translation>
    </message>
    <message>
        <source>Add a line, open its details, pin a talent to the top</source>
        <translation>Adicionar uma linha, abrir seus detalhes, fixar um talento no topo</translation>
    </message>
    <message>
        <source>Make a new hero, export, print</source>
        <translation>Criar um herói, exportar, imprimir</translation>
    </message>
    <message>
        <source>Click a weapon’s value to roll it. Type your dice, or leave the field empty to have them rolled. Add a foe to see which manoeuvre pays and who will win.</source>
        <translation>Clique em um valor da arma para rolá-lo. Digite seus dados, ou deixe o campo vazio para o Alea rolar. Adicione um inimigo para ver qual manobra compensa e quem vence.</translation>
    </message>
    <message>
        <source>Attack, defend, take a hit. Enter rolls, and Enter again applies the damage</source>
        <translation>Atacar, defender, sofrer um golpe. Enter rola, e outro Enter aplica o dano</translation>
    </message>
    <message>
        <source>At the dice of a fight: another manoeuvre, another target</source>
        <translation>Nos dados da luta: outra manobra, outro alvo</translation>
    </message>
    <message>
        <source>After a roll: spend a fate point, drop the roll</source>
        <translation>Depois de rolar: gastar um ponto de destino, descartar a rolagem</translation>
    </message>
    <message>
        <source>In a fight: add a foe, roll the initiative, next turn</source>
        <translation>Na luta: adicionar inimigo, rolar a iniciativa, próximo turno</translation>
    </message>
    <message>
        <source>The game master’s view of all heroes. Untick those who are absent, and pick a talent for the chance that all pass or that at least one does. Fight has the turns, and each hero’s chance against each foe.</source>
        <translation>Todos os heróis na visão do mestre. Desmarque os ausentes e escolha um talento para ver a chance de todos passarem, ou ao menos um. Em Luta ficam os turnos e a chance de cada herói contra cada inimigo.</translation>
    </message>
    <message>
        <source>Open or leave the table</source>
        <translation>Abrir a mesa ou sair dela</translation>
    </message>
    <message>
        <source>Open the fight</source>
        <translation>Abrir a luta</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Em toda parte</translation>
    </message>
    <message>
        <source>Roulette, dice, character sheet</source>
        <translation>Roleta Maluca, dados, ficha de personagem</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>Desfazer, refazer</translation>
    </message>
    <message>
        <source>Import heroes. You can also drop their files on the window</source>
        <translation>Importar heróis. Você também pode soltar os arquivos na janela</translation>
    </message>
    <message>
        <source>Full screen and enlarged, for a projector; back again</source>
        <translation>Tela cheia e ampliada, para o projetor; voltar</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Three dice of six sides, also in German; one die of twenty</source>
        <translation>Três dados de seis lados, também em alemão; um dado de vinte</translation>
    </message>
    <message>
        <source>1 to 100; four Fate dice; tens and units from two d6</source>
        <translation>1 a 100; quatro dados Fate; dezenas e unidades com dois d6</translation>
    </message>
    <message>
        <source>Listed faces, a range, or faces with weights</source>
        <translation>Faces listadas, um intervalo ou faces com pesos</translation>
    </message>
    <message>
        <source>A rolled number of dice, or of sides</source>
        <translation>Um número rolado de dados ou de lados</translation>
    </message>
    <message>
        <source>Keep, drop or count among the totals of several formulas</source>
        <translation>Manter, descartar ou contar entre os totais de várias fórmulas</translation>
    </message>
    <message>
        <source>Modifiers, from left to right</source>
        <translation>Modificadores, da esquerda para a direita</translation>
    </message>
    <message>
        <source>Keep the highest or the lowest</source>
        <translation>Manter os maiores ou os menores</translation>
    </message>
    <message>
        <source>Drop the lowest or the highest</source>
        <translation>Descartar os menores ou os maiores</translation>
    </message>
    <message>
        <source>Explode: the top face, or any that meets the condition, adds a die</source>
        <translation>Explodir: a face mais alta, ou qualquer uma que cumpra a condição, acrescenta um dado</translation>
    </message>
    <message>
        <source>Explode into the same die; explode only once</source>
        <translation>Explodir somando no mesmo dado; explodir só uma vez</translation>
    </message>
    <message>
        <source>Re-roll once; re-roll until the condition fails</source>
        <translation>Rerrolar uma vez; rerrolar enquanto a condição valer</translation>
    </message>
    <message>
        <source>Raise or lower each die to a bound</source>
        <translation>Elevar ou reduzir cada dado até um limite</translation>
    </message>
    <message>
        <source>Count successes; subtract the failures</source>
        <translation>Contar sucessos; subtrair as falhas</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Aritmética</translation>
    </message>
    <message>
        <source>Division rounds down. For another rounding, put ceil, round or trunc around it</source>
        <translation>A divisão arredonda para baixo. Para outro arredondamento, coloque-a dentro de ceil, round ou trunc</translation>
    </message>
    <message>
        <source>A comparison gives 1 or 0</source>
        <translation>Uma comparação dá 1 ou 0</translation>
    </message>
    <message>
        <source>The lowest, the highest, the absolute value. Every part is its own roll</source>
        <translation>O menor, o maior, o valor absoluto. Cada parte é um lançamento próprio</translation>
    </message>
    <message>
        <source>The second part if the first is true, otherwise the third</source>
        <translation>A segunda parte se a primeira for verdadeira; senão, a terceira</translation>
    </message>
    <message>
        <source>The sum of separate rolls</source>
        <translation>A soma de lançamentos separados</translation>
    </message>
    <message>
        <source>One roll, used in several places</source>
        <translation>Um só lançamento, usado em vários lugares</translation>
    </message>
    <message>
        <source>Any other name is a number that the Sweep page varies</source>
        <translation>Qualquer outro nome é um número que a página Varredura faz variar</translation>
    </message>
    <message>
        <source>A pasted command, label or comment changes nothing</source>
        <translation>Um comando, rótulo ou comentário colado não muda nada</translation>
    </message>
    <message>
        <source>The Roll20 dialect</source>
        <translation>O dialeto do Roll20</translation>
    </message>
    <message>
        <source>Re-rolls until, not once</source>
        <translation>Rerrola quantas vezes for preciso, não só uma</translation>
    </message>
    <message>
        <source>Counts dice, and &gt; and &lt; include the number</source>
        <translation>Conta dados, e &gt; e &lt; incluem o número</translation>
    </message>
    <message>
        <source>Programs in AnyDice&apos;s language</source>
        <translation>Programas na linguagem do AnyDice</translation>
    </message>
    <message>
        <source>Shows the odds of a value, under a name</source>
        <translation>Mostra as chances de um valor, com um nome</translation>
    </message>
    <message>
        <source>A variable, a sequence, the highest die</source>
        <translation>Uma variável, uma sequência, o maior dado</translation>
    </message>
    <message>
        <source>A call. The Functions button lists those that are built in</source>
        <translation>Uma chamada. O botão Funções lista as embutidas</translation>
    </message>
    <message>
        <source>The body runs for each sum of a parameter :n, and for each roll of a parameter :s</source>
        <translation>O corpo roda para cada soma de um parâmetro :n e para cada rolagem de um parâmetro :s</translation>
    </message>
    <message>
        <source>The outputs of a loop form a curve under Means</source>
        <translation>As saídas de um laço formam uma curva em Médias</translation>
    </message>
    <message>
        <source>Names for outcomes</source>
        <translation>Nomes para os resultados</translation>
    </message>
    <message>
        <source>Any formula, as a die</source>
        <translation>Qualquer fórmula, como um dado</translation>
    </message>
    <message>
        <source>Crazy roulette</source>
        <translation>Roleta Maluca</translation>
    </message>
    <message>
        <source>Just spin</source>
        <translation>Só girar</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Ficha de personagem</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>Game master’s table</source>
        <translation>Mesa do mestre</translation>
    </message>
    <message>
        <source>Open a program file</source>
        <translation>Abrir um arquivo de programa</translation>
    </message>
    <message>
        <source>Choose another hero, rest for a night</source>
        <translation>Escolher outro herói, descansar por uma noite</translation>
    </message>
    <message>
        <source>In a fight: roll for somebody else</source>
        <translation>Na luta: rolar por outra pessoa</translation>
    </message>
</context>
<context>
    <name>LatestJob</name>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Não há memória suficiente para isso.</translation>
    </message>
    <message>
        <source>The calculation failed: %1</source>
        <translation>O cálculo falhou: %1</translation>
    </message>
</context>
<context>
    <name>ListImport</name>
    <message>
        <source>Pasted list</source>
        <translation>Lista colada</translation>
    </message>
    <message>
        <source>column %1 (%2)</source>
        <translation>coluna %1 (%2)</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage. Keep any space before the sign non-breaking.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Ways of all outcomes, as in &quot;6 of 36&quot;.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 em %1</translation>
    </message>
    <message>
        <source>about 1 in %1</source>
        <translation>cerca de 1 em %1</translation>
    </message>
</context>
<context>
    <name>OddsCharts</name>
    <message>
        <source>Chance of each total</source>
        <translation>Chance de cada total</translation>
    </message>
    <message>
        <source>Chance of at least each total</source>
        <translation>Chance de pelo menos cada total</translation>
    </message>
    <message>
        <source>Chance of at most each total</source>
        <translation>Chance de no máximo cada total</translation>
    </message>
    <message>
        <source>Thin tails cut off. In full: %1</source>
        <translation>Caudas finas cortadas. Ao todo: %1</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>At least once, by number of rolls</source>
        <translation>Pelo menos uma vez, por lançamentos</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Lançamentos</translation>
    </message>
    <message>
        <source>Chance of each number of hits</source>
        <translation>Chance de cada número de acertos</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Acertos</translation>
    </message>
</context>
<context>
    <name>ProgramExamples</name>
    <message>
        <source>Damage against armour class</source>
        <translation>Dano contra a classe de armadura</translation>
    </message>
    <message>
        <source>Which weapon deals more damage?</source>
        <translation>Qual arma causa mais dano?</translation>
    </message>
    <message>
        <source>Greatsword</source>
        <translation>Espada grande</translation>
    </message>
    <message>
        <source>Rapier, advantage</source>
        <translation>Rapieira, vantagem</translation>
    </message>
    <message>
        <source>Rounds to defeat a monster</source>
        <translation>Rodadas para derrotar um monstro</translation>
    </message>
    <message>
        <source>How many rounds, up to 20, does a monster with 45 hit points last?</source>
        <translation>Quantas rodadas, até 20, aguenta um monstro com 45 pontos de vida?</translation>
    </message>
    <message>
        <source>Two shortswords</source>
        <translation>Duas espadas curtas</translation>
    </message>
    <message>
        <source>Risk: one throw</source>
        <translation>Risk: um lance</translation>
    </message>
    <message>
        <source>Who loses armies in one throw?</source>
        <translation>Quem perde exércitos em um lance?</translation>
    </message>
    <message>
        <source>[A] dice against 2</source>
        <translation>[A] dados contra 2</translation>
    </message>
    <message>
        <source>0: attacker loses two, 1: each loses one, 2: defender loses two</source>
        <translation>0: atacante perde dois, 1: cada um perde um, 2: defensor perde dois</translation>
    </message>
    <message>
        <source>Risk: a whole battle</source>
        <translation>Risk: uma batalha inteira</translation>
    </message>
    <message>
        <source>How often do A attacking armies take a country from D defenders?</source>
        <translation>Com que frequência A exércitos atacantes tomam um país de D defensores?</translation>
    </message>
    <message>
        <source>[D] defenders</source>
        <translation>[D] defensores</translation>
    </message>
    <message>
        <source>Yahtzee with re-rolls</source>
        <translation>General com novas rolagens</translation>
    </message>
    <message>
        <source>Keep the largest set and roll the rest again. Say that the kept dice show 1.</source>
        <translation>Guarde o maior grupo e role o resto de novo. Digamos que os dados guardados mostram 1.</translation>
    </message>
    <message>
        <source>After roll [N]</source>
        <translation>Após a rolagem [N]</translation>
    </message>
    <message>
        <source>1: no pair, 2: two alike, 3: three alike, 4: four alike, 5: Yahtzee</source>
        <translation>1: sem par, 2: dois iguais, 3: trinca, 4: quadra, 5: general</translation>
    </message>
    <message>
        <source>Blades in the Dark</source>
        <translation>Blades in the Dark</translation>
    </message>
    <message>
        <source>The highest die counts, and two sixes are a critical. What does each die add?</source>
        <translation>Vale o maior dado, e dois seis são um crítico. Quanto rende cada dado a mais?</translation>
    </message>
    <message>
        <source>0: bad outcome, 1: partial success, 2: full success, 3: critical</source>
        <translation>0: falha, 1: sucesso parcial, 2: sucesso total, 3: crítico</translation>
    </message>
    <message>
        <source>Powered by the Apocalypse</source>
        <translation>Powered by the Apocalypse</translation>
    </message>
    <message>
        <source>How does a stat shift a move?</source>
        <translation>Como um atributo muda um movimento?</translation>
    </message>
    <message>
        <source>Stat [STAT]</source>
        <translation>Atributo [STAT]</translation>
    </message>
    <message>
        <source>0: miss, 1: weak hit, 2: strong hit</source>
        <translation>0: falha, 1: sucesso parcial, 2: sucesso total</translation>
    </message>
    <message>
        <source>Shadowrun glitches</source>
        <translation>Falhas em Shadowrun</translation>
    </message>
    <message>
        <source>How often do more than half of the dice show a 1?</source>
        <translation>Com que frequência mais da metade dos dados mostra 1?</translation>
    </message>
    <message>
        <source>0: critical glitch, 1: glitch, 2: no hit, 3: hit</source>
        <translation>0: falha crítica, 1: falha, 2: sem sucesso, 3: sucesso</translation>
    </message>
    <message>
        <source>One-Roll Engine</source>
        <translation>One-Roll Engine</translation>
    </message>
    <message>
        <source>How wide is the widest set?</source>
        <translation>Qual é a largura do maior grupo?</translation>
    </message>
    <message>
        <source>1: no set, 2: width 2, 3: width 3, 4: width 4 or more</source>
        <translation>1: sem grupo, 2: largura 2, 3: largura 3, 4: largura 4 ou mais</translation>
    </message>
    <message>
        <source>A poker hand</source>
        <translation>Uma mão de pôquer</translation>
    </message>
    <message>
        <source>What do five cards make?</source>
        <translation>O que formam cinco cartas?</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>Cinco cartas</translation>
    </message>
    <message>
        <source>0: high card, 1: pair, 2: two pairs, 3: three of a kind, 4: straight, 5: flush, 6: full house, 7: four of a kind, 8: straight flush</source>
        <translation>0: carta alta, 1: par, 2: dois pares, 3: trinca, 4: sequência, 5: flush, 6: full house, 7: quadra, 8: straight flush</translation>
    </message>
    <message>
        <source>Five ranks share a suit 1 time in 256</source>
        <translation>Cinco valores têm o mesmo naipe 1 vez em 256</translation>
    </message>
</context>
<context>
    <name>ProgramText</name>
    <message>
        <source>Exactly</source>
        <translation>Exatamente</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Pelo menos</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>No máximo</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Médias</translation>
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
            <numerusform>%n saída, exata, em %1</numerusform>
            <numerusform>%n saídas, exatas, em %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of each outcome</source>
        <translation>Chance de cada resultado</translation>
    </message>
    <message>
        <source>Chance of at least each outcome</source>
        <translation>Chance de pelo menos cada resultado</translation>
    </message>
    <message>
        <source>Chance of at most each outcome</source>
        <translation>Chance de no máximo cada resultado</translation>
    </message>
    <message>
        <source>Chance of a 1</source>
        <translation>Chance de um 1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Nothing to show yet. Write a line such as: output 3d6</source>
        <translation>Ainda não há nada para mostrar. Escreva uma linha como: output 3d6</translation>
    </message>
    <message>
        <source>No output has any outcome.</source>
        <translation>Nenhuma saída tem resultados.</translation>
    </message>
    <message>
        <source>Tick an output below to show it.</source>
        <translation>Marque uma saída abaixo para vê-la.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 are drawn. Untick some to see the rest.</source>
        <translation>Só as primeiras %1 de %2 estão desenhadas. Desmarque algumas para ver o resto.</translation>
    </message>
    <message>
        <source>no outcomes</source>
        <translation>sem resultados</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desvio</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Thin tails cut off. In full: %1</source>
        <translation>Caudas finas cortadas. Ao todo: %1</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Mean %1 · deviation %2 · %3</source>
        <translation>Média %1 · desvio %2 · %3</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Formula %1: %2</source>
        <translation>Fórmula %1: %2</translation>
    </message>
    <message>
        <source>A sweep varies one name, so write numbers for the others.</source>
        <translation>A varredura varia um só nome; escreva números no lugar dos outros.</translation>
    </message>
</context>
<context>
    <name>RepetitionText</name>
    <message>
        <source>No number of rolls is enough</source>
        <translation>Nenhum número de lançamentos basta</translation>
    </message>
    <message>
        <source>half the time within %1 rolls</source>
        <translation>50% em até %1 lançamentos</translation>
    </message>
    <message>
        <source>Rolls needed: %1 for 50%, %2 for 90%, %3 for 99%</source>
        <extracomment>How many rolls it takes to succeed at least once with each of these chances.</extracomment>
        <translation>Lançamentos: %1 para 50%, %2 para 90%, %3 para 99%</translation>
    </message>
    <message>
        <source>The dashed line adds the chances up. That comes close only while a hit is rare, since it counts a run with several hits more than once.</source>
        <translation>A linha tracejada soma as chances. Isso só chega perto enquanto o acerto é raro, pois conta mais de uma vez as séries com vários acertos.</translation>
    </message>
    <message>
        <source>The dashed line adds the chances up: %1 × %2 = %3%. That counts a run with several hits more than once; the true chance is %4.</source>
        <translation>A linha tracejada soma as chances: %1 × %2 = %3%. Isso conta mais de uma vez as séries com vários acertos; a chance real é %4.</translation>
    </message>
    <message numerus="yes">
        <source>hits to expect in %n rolls</source>
        <comment>hits to expect in %n roll</comment>
        <extracomment>Follows the mean number of hits.</extracomment>
        <translation>
            <numerusform>acertos esperados em %n lançamento</numerusform>
            <numerusform>acertos esperados em %n lançamentos</numerusform>
        </translation>
    </message>
    <message>
        <source>no hit at all: %1</source>
        <translation>nenhum acerto: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <comment>%n hit</comment>
        <translation>
            <numerusform>%n acerto</numerusform>
            <numerusform>%n acertos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: exactly %2, at least %3</source>
        <translation>%1: exatamente %2, pelo menos %3</translation>
    </message>
    <message numerus="yes">
        <source>at least once in %n rolls</source>
        <comment>at least once in %n roll</comment>
        <translation>
            <numerusform>pelo menos uma vez em %n lançamento</numerusform>
            <numerusform>pelo menos uma vez em %n lançamentos</numerusform>
        </translation>
    </message>
    <message>
        <source>roll is enough for a hit, 99 times in 100 or more</source>
        <translation>lançamento basta para acertar, em 99% das vezes ou mais</translation>
    </message>
    <message>
        <source>rolls for a %1 chance of at least one hit</source>
        <extracomment>Follows a number of rolls. %1 is 50%, 90% or 99%.</extracomment>
        <translation>lançamentos para %1 de acertar pelo menos uma vez</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>%1 is a number of rolls, and %2 a chance.</extracomment>
        <translation>%1 para %2</translation>
    </message>
</context>
<context>
    <name>Spreadsheet</name>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desvio padrão</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Moda</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Total alvo</translation>
    </message>
    <message>
        <source>Chance in one roll</source>
        <translation>Chance em um lançamento</translation>
    </message>
    <message>
        <source>Times rolled</source>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Chance exata</translation>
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
        <translation>%1: A cópia de segurança não pode ser aberta. %2</translation>
    </message>
    <message>
        <source>Your saved formulas</source>
        <translation>Suas fórmulas salvas</translation>
    </message>
    <message>
        <source>Your roulette game</source>
        <translation>Seu jogo de roleta</translation>
    </message>
    <message>
        <source>Your wheels</source>
        <translation>Suas roletas</translation>
    </message>
    <message>
        <source>Hero “%1”</source>
        <translation>Herói “%1”</translation>
    </message>
    <message>
        <source>The fight</source>
        <translation>A luta</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Seu programa</translation>
    </message>
    <message>
        <source>Your saved programs</source>
        <translation>Seus programas salvos</translation>
    </message>
</context>
<context>
    <name>Sweep</name>
    <message>
        <source>A sweep takes up to %1 values, and this range has %2.</source>
        <translation>Uma varredura aceita até %1 valores, e este intervalo tem %2.</translation>
    </message>
    <message>
        <source>With %1 = %2: %3</source>
        <translation>Com %1 = %2: %3</translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message>
        <source>Chance of %1</source>
        <extracomment>%1 is &quot;at least 3&quot;, &quot;yes&quot; or the like.</extracomment>
        <translation>Chance de %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>As in &quot;Chance of at least 3 with n = 5&quot;.</extracomment>
        <translation>%1 com %2</translation>
    </message>
    <message numerus="yes">
        <source>%n points are left out.</source>
        <comment>%n point is left out.</comment>
        <translation>
            <numerusform>%n ponto ficou de fora.</numerusform>
            <numerusform>%n pontos ficaram de fora.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrialCharts</name>
    <message>
        <source>Probability</source>
        <translation>Probabilidade</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>%1 draws: %2 of %3 numbers lie in their band</source>
        <translation>%1 sorteios: %2 de %3 números dentro da faixa</translation>
    </message>
    <message>
        <source>The frequency of %1 closes in on %2</source>
        <translation>A frequência do %1 se aproxima de %2</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Sorteios</translation>
    </message>
    <message>
        <source>%1 has a probability of %2.</source>
        <translation>O %1 tem probabilidade de %2.</translation>
    </message>
    <message>
        <source>It came up in %1 draws: %2.</source>
        <translation>Saiu em %1 sorteios: %2.</translation>
    </message>
    <message>
        <source>In %1 of 100 trials its count is from %2 to %3.</source>
        <translation>Em %1 de 100 séries, sai de %2 a %3 vezes.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Seu jogo</translation>
    </message>
    <message>
        <source>%1% band</source>
        <translation>Faixa de %1%</translation>
    </message>
</context>
<context>
    <name>WheelTables</name>
    <message>
        <source>No.</source>
        <extracomment>The headings of the history: which draw it was, who won it, and when.</extracomment>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sorteado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Time %1</translation>
    </message>
</context>
<context>
    <name>WorkedSum</name>
    <message>
        <source>%1: yes</source>
        <translation>%1: sim</translation>
    </message>
    <message>
        <source>%1: no</source>
        <translation>%1: não</translation>
    </message>
</context>
<context>
    <name>alea::app::BidModel</name>
    <message>
        <source>%1, your bid</source>
        <translation>%1, sua aposta</translation>
    </message>
    <message>
        <source>%1, the house&apos;s bid</source>
        <translation>%1, aposta da mesa</translation>
    </message>
</context>
<context>
    <name>alea::app::ChanceSheet</name>
    <message>
        <source>Basic rules. The chance to pass, without temporary changes.</source>
        <translation>Regras básicas. A chance de passar, sem mudanças temporárias.</translation>
    </message>
    <message>
        <source>%1. The chance to pass at each modifier, with traits and encumbrance %2, without specialisations, conditions and temporary changes.</source>
        <translation>%1. A chance de passar com cada modificador, com traços e carga %2, sem especializações, condições nem mudanças temporárias.</translation>
    </message>
    <message>
        <source>Depends on the attributes picked</source>
        <translation>Depende dos atributos escolhidos</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Talents</source>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Magias</translation>
    </message>
    <message>
        <source>Liturgies</source>
        <translation>Liturgias</translation>
    </message>
</context>
<context>
    <name>alea::app::ChanceText</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Fail</source>
        <extracomment>The bar of failed checks in a chart. It must be very short.</extracomment>
        <translation>Falha</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Critical</source>
        <extracomment>The bars of a chart. They must be very short.</extracomment>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passa</translation>
    </message>
    <message>
        <source>Botch</source>
        <translation>F. crít.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Tentativa</translation>
    </message>
    <message>
        <source>Success by then</source>
        <translation>Sucesso até ela</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>Tentativa %1</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exatamente</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Pelo menos</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Oponente</translation>
    </message>
    <message>
        <source>Chance at each modifier (%1)</source>
        <extracomment>%1 is &quot;+ is easier&quot; or &quot;+ is harder&quot;.</extracomment>
        <translation>Chance por modificador (%1)</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>To pass</source>
        <translation>Passar</translation>
    </message>
    <message>
        <source>Success by try</source>
        <translation>Sucesso até a tentativa</translation>
    </message>
</context>
<context>
    <name>alea::app::CheckForm</name>
    <message>
        <source>Change trait</source>
        <translation>Mudar traço</translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation>Mudar custo</translation>
    </message>
    <message>
        <source>Start check again</source>
        <translation>Recomeçar teste</translation>
    </message>
</context>
<context>
    <name>alea::app::CheckRollText</name>
    <message>
        <source>Three 1s: a triple critical.</source>
        <translation>Três 1s: um crítico triplo.</translation>
    </message>
    <message>
        <source>Two 1s always pass.</source>
        <translation>Dois 1s sempre passam.</translation>
    </message>
    <message>
        <source>All three dice: a triple botch.</source>
        <translation>Os três dados: uma falha crítica tripla.</translation>
    </message>
    <message>
        <source>With this trait a 19 counts as a 20, and two 20s always fail.</source>
        <translation>Com este traço, um 19 conta como 20, e dois 20s sempre falham.</translation>
    </message>
    <message>
        <source>Two 20s always fail.</source>
        <translation>Dois 20s sempre falham.</translation>
    </message>
    <message>
        <source>By routine: half the FW, and no roll.</source>
        <translation>Por rotina: metade do FW, sem rolar.</translation>
    </message>
    <message>
        <source>A check that cannot be tried is a failure.</source>
        <translation>Um teste que não pode ser tentado é uma falha.</translation>
    </message>
    <message>
        <source>A 1 always passes.</source>
        <translation>Um 1 sempre passa.</translation>
    </message>
    <message>
        <source>A 20 always fails.</source>
        <translation>Um 20 sempre falha.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Até agora: %1</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <extracomment>%1 is the hero&apos;s own verdict in an opposed check, such as &quot;Passed, QS 2&quot;.</extracomment>
        <translation>Vitória: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Derrota: %1</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Empate: %1</translation>
    </message>
    <message>
        <source>A fate point is spent.</source>
        <translation>Um ponto de destino foi gasto.</translation>
    </message>
    <message>
        <source>The opponent cannot try, and fails.</source>
        <translation>O oponente não pode tentar e falha.</translation>
    </message>
    <message>
        <source>The opponent rolled %1 against %2: %3.</source>
        <extracomment>Such as &quot;The opponent rolled 3 17 14 against 12/13/14: Passed, QS 1.&quot;</extracomment>
        <translation>O oponente rolou %1 contra %2: %3.</translation>
    </message>
    <message>
        <source>costs %1</source>
        <extracomment>The points that a die takes from the talent value.</extracomment>
        <translation>custa %1</translation>
    </message>
    <message>
        <source>confirms it</source>
        <extracomment>The second die of an attribute check decides on a critical or a botch.</extracomment>
        <translation>confirma</translation>
    </message>
    <message>
        <source>does not confirm it</source>
        <translation>não confirma</translation>
    </message>
    <message>
        <source>was %1</source>
        <extracomment>A die&apos;s face before its re-roll, or the worse face of the re-roll that aptitude drops.</extracomment>
        <translation>era %1</translation>
    </message>
    <message>
        <source>Aptitude: re-roll one die for free, and the lower face counts.</source>
        <translation>Aptidão: rerrole um dado de graça; vale a face menor.</translation>
    </message>
    <message>
        <source>Incompetent: the best die must be re-rolled, and the new face stands.</source>
        <translation>Incompetente: rerrole o melhor dado; vale a nova face.</translation>
    </message>
    <message>
        <source>A fate point buys one re-roll, and the new faces stand.</source>
        <translation>Um ponto de destino dá uma rerrolagem; valem as novas faces.</translation>
    </message>
    <message>
        <source>A fate point raises this to QS %1.</source>
        <translation>Um ponto de destino eleva o resultado a QS %1.</translation>
    </message>
    <message>
        <source>%1 to win</source>
        <translation>%1 de vencer</translation>
    </message>
    <message>
        <source>%1 to pass</source>
        <translation>%1 de passar</translation>
    </message>
    <message numerus="yes">
        <source>Failed, %1 short</source>
        <comment>Failed, %1 short</comment>
        <extracomment>%1 is the points that were missing, such as &quot;5 FP&quot;.</extracomment>
        <translation>
            <numerusform>Falhou (faltou %1)</numerusform>
            <numerusform>Falhou (faltaram %1)</numerusform>
        </translation>
    </message>
    <message>
        <source>The dice cost %1, and you had %2.</source>
        <extracomment>Such as &quot;The dice cost 12 FP, and you had 7.&quot;</extracomment>
        <translation>Os dados custam %1, e você tinha %2.</translation>
    </message>
    <message>
        <source>%1 left of %2.</source>
        <extracomment>Such as &quot;7 FP left of 9.&quot;</extracomment>
        <translation>Sobra: %1 de %2.</translation>
    </message>
    <message>
        <source>A pass gives at least 1 %1.</source>
        <extracomment>%1 is TaP* or ZfP*, and %2 is TaW or ZfW.</extracomment>
        <translation>Quem passa tem ao menos 1 %1.</translation>
    </message>
    <message>
        <source>%1 never exceed the %2.</source>
        <translation>Os %1 nunca passam do %2.</translation>
    </message>
    <message>
        <source>The d6 adds %1.</source>
        <extracomment>%1 is such as &quot;4 FP&quot;.</extracomment>
        <translation>O d6 soma %1.</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>não %1</translation>
    </message>
    <message>
        <source>A critical adds a d6 to the points left.</source>
        <translation>Um crítico soma um d6 aos pontos de sobra.</translation>
    </message>
    <message>
        <source>%1: re-roll %2</source>
        <extracomment>%1 is the chance after a re-roll, and %2 the faces to roll again, such as &quot;18, 17&quot;.</extracomment>
        <translation>%1: rolar %2</translation>
    </message>
    <message>
        <source>%1: re-roll all</source>
        <translation>%1: rolar todos</translation>
    </message>
    <message>
        <source>%1: die %2</source>
        <extracomment>%1 is the chance after a re-roll, and %2 the places of the dice: &quot;1+3&quot;. Keep it short.</extracomment>
        <translation>%1: dado %2</translation>
    </message>
    <message>
        <source>%1: dice %2</source>
        <translation>%1: dados %2</translation>
    </message>
</context>
<context>
    <name>alea::app::CheckRoller</name>
    <message>
        <source>Add a critical&apos;s points</source>
        <translation>Somar os pontos do crítico</translation>
    </message>
    <message>
        <source>Use aptitude</source>
        <translation>Usar aptidão</translation>
    </message>
    <message>
        <source>Spend fate point</source>
        <translation>Gastar destino</translation>
    </message>
    <message>
        <source>Pay cost</source>
        <translation>Pagar custo</translation>
    </message>
    <message>
        <source>Make check</source>
        <translation>Fazer teste</translation>
    </message>
</context>
<context>
    <name>alea::app::CheckText</name>
    <message>
        <source>Encumbrance</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Pain</source>
        <translation>Dor</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusão</translation>
    </message>
    <message>
        <source>Fear</source>
        <translation>Medo</translation>
    </message>
    <message>
        <source>Paralysis</source>
        <translation>Paralisia</translation>
    </message>
    <message>
        <source>Rapture</source>
        <extracomment>The condition Entrückung of DSA 5.</extracomment>
        <translation>Êxtase</translation>
    </message>
    <message>
        <source>Stupor</source>
        <extracomment>The condition Betäubung of DSA 5.</extracomment>
        <translation>Torpor</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>A talent&apos;s value.</extracomment>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Points left</source>
        <translation>Pontos de sobra</translation>
    </message>
    <message numerus="yes">
        <source>%n points left</source>
        <comment>%n point left</comment>
        <translation>
            <numerusform>%n ponto de sobra</numerusform>
            <numerusform>%n pontos de sobra</numerusform>
        </translation>
    </message>
    <message>
        <source>+ is easier</source>
        <translation>+ facilita</translation>
    </message>
    <message>
        <source>+ is harder</source>
        <translation>+ dificulta</translation>
    </message>
    <message>
        <source>easier</source>
        <translation>mais fácil</translation>
    </message>
    <message>
        <source>harder</source>
        <translation>mais difícil</translation>
    </message>
    <message>
        <source>Botch</source>
        <translation>Falha crítica</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Critical success</source>
        <translation>Sucesso crítico</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Passou</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <comment>%n point</comment>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes over</source>
        <extracomment>The verdict on a bad trait (Schlechte Eigenschaft).</extracomment>
        <translation>Ele toma conta</translation>
    </message>
    <message>
        <source>Kept in check</source>
        <translation>Sob controle</translation>
    </message>
    <message>
        <source>%1, critical</source>
        <extracomment>A critical success in a narrow column; %1 is such as &quot;QS 3&quot;.</extracomment>
        <translation>%1, crítico</translation>
    </message>
</context>
<context>
    <name>alea::app::CombatText</name>
    <message>
        <source>%1d%2</source>
        <extracomment>Dice, as in 2d6.</extracomment>
        <translation>%1d%2</translation>
    </message>
    <message>
        <source>No manoeuvre</source>
        <translation>Sem manobra</translation>
    </message>
    <message>
        <source>Parry</source>
        <translation>Aparar</translation>
    </message>
    <message>
        <source>Shield parry</source>
        <translation>Aparar com escudo</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Esquiva</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Corpo a corpo</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Arremesso</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Disparo</translation>
    </message>
    <message numerus="yes">
        <source>%n wounds</source>
        <comment>%n wound</comment>
        <translation>
            <numerusform>%n ferimento</numerusform>
            <numerusform>%n ferimentos</numerusform>
        </translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Fora de combate</translation>
    </message>
    <message>
        <source>Botched</source>
        <translation>Falha crítica</translation>
    </message>
    <message>
        <source>No attack</source>
        <translation>Sem ataque</translation>
    </message>
    <message numerus="yes">
        <source>%n defences</source>
        <comment>%n defence</comment>
        <translation>
            <numerusform>%n defesa</numerusform>
            <numerusform>%n defesas</numerusform>
        </translation>
    </message>
    <message>
        <source>Next roll %1 harder</source>
        <translation>Próxima rolagem +%1</translation>
    </message>
    <message>
        <source>Defence +4</source>
        <translation>Defesa +4</translation>
    </message>
    <message>
        <source>Ignores conditions</source>
        <translation>Ignora condições</translation>
    </message>
    <message>
        <source>No armour</source>
        <translation>Sem armadura</translation>
    </message>
    <message numerus="yes">
        <source>%n pieces of armour</source>
        <comment>%n piece of armour</comment>
        <translation>
            <numerusform>%n peça de armadura</numerusform>
            <numerusform>%n peças de armadura</numerusform>
        </translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
</context>
<context>
    <name>alea::app::EntriesModel</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>Won</source>
        <extracomment>Heads the ticks of the entries that have won.</extracomment>
        <translation>Saiu</translation>
    </message>
    <message>
        <source>absent</source>
        <extracomment>Why an entry is off the wheel.</extracomment>
        <translation>ausente</translation>
    </message>
    <message>
        <source>has won</source>
        <translation>já saiu</translation>
    </message>
</context>
<context>
    <name>alea::app::EntryWords</name>
    <message>
        <source>rules: %1</source>
        <extracomment>Beside a derived value that the player has overridden.</extracomment>
        <translation>pelas regras: %1</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 cada</translation>
    </message>
    <message>
        <source>It counts while it is ticked.</source>
        <translation>Conta enquanto estiver marcado.</translation>
    </message>
    <message>
        <source>Free check</source>
        <translation>Teste livre</translation>
    </message>
    <message>
        <source>A check on values that you type, with no hero</source>
        <translation>Um teste com valores que você digita, sem herói</translation>
    </message>
    <message>
        <source>Click the number, and type -7, +3 or a new one.</source>
        <translation>Clique no número e digite -7, +3 ou um novo.</translation>
    </message>
</context>
<context>
    <name>alea::app::FactText</name>
    <message>
        <source>Species</source>
        <translation>Espécie</translation>
    </message>
    <message>
        <source>Culture</source>
        <translation>Cultura</translation>
    </message>
    <message>
        <source>Profession</source>
        <translation>Profissão</translation>
    </message>
    <message>
        <source>Adventure points</source>
        <translation>Pontos de aventura</translation>
    </message>
    <message>
        <source>Of them unspent</source>
        <extracomment>Adventure points that are not spent yet.</extracomment>
        <translation>Ainda livres</translation>
    </message>
    <message>
        <source>Social status</source>
        <translation>Status social</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Sexo</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Idade</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>Cabelo</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Olhos</translation>
    </message>
</context>
<context>
    <name>alea::app::FightController</name>
    <message>
        <source>Add foes</source>
        <translation>Adicionar inimigos</translation>
    </message>
    <message>
        <source>Edit foe</source>
        <translation>Editar inimigo</translation>
    </message>
    <message>
        <source>Remove foe</source>
        <translation>Remover inimigo</translation>
    </message>
    <message>
        <source>Forget foe</source>
        <translation>Esquecer inimigo</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>End the fight</source>
        <translation>Encerrar a luta</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>Mudar regras</translation>
    </message>
    <message>
        <source>Change points</source>
        <translation>Mudar pontos</translation>
    </message>
    <message>
        <source>Apply damage</source>
        <translation>Aplicar dano</translation>
    </message>
    <message>
        <source>Spend a fate point</source>
        <translation>Gastar um ponto de destino</translation>
    </message>
</context>
<context>
    <name>alea::app::HeroEditor</name>
    <message>
        <source>New hero</source>
        <translation>Novo herói</translation>
    </message>
    <message>
        <source>Duplicate hero</source>
        <translation>Duplicar herói</translation>
    </message>
    <message>
        <source>Rename hero</source>
        <translation>Renomear herói</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>Mudar regras</translation>
    </message>
    <message>
        <source>Change attribute</source>
        <translation>Mudar atributo</translation>
    </message>
    <message>
        <source>Temporary change</source>
        <translation>Mudança temporária</translation>
    </message>
    <message>
        <source>Clear temporary changes</source>
        <translation>Limpar mudanças temporárias</translation>
    </message>
    <message>
        <source>Change conditions</source>
        <translation>Mudar condições</translation>
    </message>
    <message>
        <source>Add talent</source>
        <translation>Adicionar talento</translation>
    </message>
    <message>
        <source>Edit talent</source>
        <translation>Editar talento</translation>
    </message>
    <message>
        <source>Change talent value</source>
        <translation>Mudar valor do talento</translation>
    </message>
    <message>
        <source>Change favourites</source>
        <translation>Mudar favoritos</translation>
    </message>
    <message>
        <source>Remove talent</source>
        <translation>Remover talento</translation>
    </message>
    <message>
        <source>Change derived value</source>
        <translation>Mudar valor derivado</translation>
    </message>
    <message>
        <source>Change traits</source>
        <translation>Mudar traços</translation>
    </message>
    <message>
        <source>Change gear</source>
        <translation>Mudar equipamento</translation>
    </message>
    <message>
        <source>Change money</source>
        <translation>Mudar dinheiro</translation>
    </message>
    <message>
        <source>Describe hero</source>
        <translation>Descrever herói</translation>
    </message>
    <message>
        <source>Write notes</source>
        <translation>Escrever notas</translation>
    </message>
    <message>
        <source>Change portrait</source>
        <translation>Mudar retrato</translation>
    </message>
    <message>
        <source>Change wounds</source>
        <translation>Alterar ferimentos</translation>
    </message>
    <message>
        <source>Split AT and PA</source>
        <translation>Distribuir AT e PA</translation>
    </message>
</context>
<context>
    <name>alea::app::HeroLibrary</name>
    <message>
        <source>Hunter</source>
        <translation>Caçador</translation>
    </message>
</context>
<context>
    <name>alea::app::HeroText</name>
    <message>
        <source>Specialised in: %1</source>
        <translation>Especialização: %1</translation>
    </message>
    <message>
        <source>Aptitude</source>
        <translation>Aptidão</translation>
    </message>
    <message>
        <source>Incompetent</source>
        <translation>Incompetente</translation>
    </message>
    <message>
        <source>Incapacitated</source>
        <translation>Incapacitado</translation>
    </message>
    <message>
        <source>BE %1</source>
        <extracomment>The encumbrance of DSA 4.1.</extracomment>
        <translation>BE %1</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Morrendo</translation>
    </message>
</context>
<context>
    <name>alea::app::ImportController</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Complete imported hero</source>
        <translation>Completar herói importado</translation>
    </message>
</context>
<context>
    <name>alea::app::LogModel</name>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Herói</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>alea::app::LogText</name>
    <message>
        <source>Free check</source>
        <translation>Teste livre</translation>
    </message>
    <message>
        <source>by routine</source>
        <translation>por rotina</translation>
    </message>
    <message>
        <source>one try of several</source>
        <translation>uma de várias tentativas</translation>
    </message>
    <message>
        <source>opposed and won</source>
        <translation>resistido, vitória</translation>
    </message>
    <message>
        <source>opposed and lost</source>
        <translation>resistido, derrota</translation>
    </message>
    <message>
        <source>opposed, a draw</source>
        <translation>resistido, empate</translation>
    </message>
    <message>
        <source>with a fate point</source>
        <translation>com ponto de destino</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The faces of the dice, and the attribute values that they met.</extracomment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>in a group check</source>
        <translation>em um teste de grupo</translation>
    </message>
    <message>
        <source>Fate points refilled</source>
        <translation>Destino reposto</translation>
    </message>
    <message>
        <source>Rested</source>
        <translation>Descansou</translation>
    </message>
    <message>
        <source>New maximum</source>
        <translation>Novo máximo</translation>
    </message>
    <message>
        <source>Took damage</source>
        <translation>Sofreu dano</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Curou-se</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Gastou</translation>
    </message>
    <message>
        <source>Regained</source>
        <translation>Recuperou</translation>
    </message>
    <message>
        <source>dice %1</source>
        <translation>dados %1</translation>
    </message>
    <message>
        <source>MMM d</source>
        <extracomment>The day of an entry in the log, in the format of QDate. Keep it short.</extracomment>
        <translation>d/M</translation>
    </message>
</context>
<context>
    <name>alea::app::NamedWheels</name>
    <message>
        <source>New wheel</source>
        <translation>Nova roleta</translation>
    </message>
    <message>
        <source>In the forest</source>
        <translation>Na floresta</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Lobos</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Bandidos</translation>
    </message>
    <message>
        <source>A merchant</source>
        <translation>Um mercador</translation>
    </message>
    <message>
        <source>A storm</source>
        <translation>Uma tempestade</translation>
    </message>
    <message>
        <source>Old ruins</source>
        <translation>Ruínas antigas</translation>
    </message>
    <message>
        <source>A dragon</source>
        <translation>Um dragão</translation>
    </message>
    <message>
        <source>A quiet day</source>
        <translation>Um dia tranquilo</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Item %1</translation>
    </message>
</context>
<context>
    <name>alea::app::OpenedWheel</name>
    <message>
        <source>In band</source>
        <extracomment>Whether a frequency lies within the band that chance allows.</extracomment>
        <translation>Na faixa</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidade</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Sorteios</translation>
    </message>
    <message>
        <source>Your draws</source>
        <translation>No seu jogo</translation>
    </message>
</context>
<context>
    <name>alea::app::OptionText</name>
    <message>
        <source>Near</source>
        <translation>Perto</translation>
    </message>
    <message>
        <source>Medium range</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Longe</translation>
    </message>
    <message>
        <source>Tiny target</source>
        <translation>Alvo minúsculo</translation>
    </message>
    <message>
        <source>Small target</source>
        <translation>Alvo pequeno</translation>
    </message>
    <message>
        <source>Man-sized target</source>
        <translation>Alvo de tamanho humano</translation>
    </message>
    <message>
        <source>Large target</source>
        <translation>Alvo grande</translation>
    </message>
    <message>
        <source>Huge target</source>
        <translation>Alvo enorme</translation>
    </message>
    <message>
        <source>Very near</source>
        <translation>Muito perto</translation>
    </message>
    <message>
        <source>Very far</source>
        <translation>Muito longe</translation>
    </message>
    <message>
        <source>Very small target</source>
        <translation>Alvo muito pequeno</translation>
    </message>
    <message>
        <source>It walks</source>
        <translation>O alvo anda</translation>
    </message>
    <message>
        <source>It stands still</source>
        <translation>O alvo está parado</translation>
    </message>
    <message>
        <source>It runs</source>
        <translation>O alvo corre</translation>
    </message>
    <message>
        <source>No aiming</source>
        <translation>Sem mirar</translation>
    </message>
    <message>
        <source>Aimed for 1 action</source>
        <translation>Mirou por 1 ação</translation>
    </message>
    <message>
        <source>Aimed for 2 actions</source>
        <translation>Mirou por 2 ações</translation>
    </message>
    <message>
        <source>Fate point: +4 on defences this round</source>
        <translation>Ponto de destino: +4 nas defesas desta rodada</translation>
    </message>
    <message>
        <source>Fate point: ignore conditions this round</source>
        <translation>Ponto de destino: ignorar condições nesta rodada</translation>
    </message>
    <message>
        <source>Free attack</source>
        <translation>Ataque livre</translation>
    </message>
    <message>
        <source>In melee</source>
        <translation>No corpo a corpo</translation>
    </message>
    <message>
        <source>Against a throw</source>
        <translation>Contra arremesso</translation>
    </message>
    <message>
        <source>Against a shot</source>
        <translation>Contra disparo</translation>
    </message>
    <message>
        <source>Halved by the attacker&apos;s 1</source>
        <translation>Pela metade, pelo 1 do atacante</translation>
    </message>
    <message>
        <source>From a critical hit</source>
        <translation>De um acerto crítico</translation>
    </message>
    <message>
        <source>From an arrow, bolt or javelin</source>
        <translation>De flecha, virote ou dardo</translation>
    </message>
    <message>
        <source>%1, to %2 paces</source>
        <extracomment>A band of range, and the paces that it reaches to.</extracomment>
        <translation>%1, até %2 passos</translation>
    </message>
</context>
<context>
    <name>alea::app::PageContents</name>
    <message>
        <source>Favourites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>With typed values</source>
        <translation>Com valores digitados</translation>
    </message>
    <message>
        <source>Derived values</source>
        <translation>Valores derivados</translation>
    </message>
    <message>
        <source>About the hero</source>
        <translation>Sobre o herói</translation>
    </message>
</context>
<context>
    <name>alea::app::PageModel</name>
    <message>
        <source>Found on all pages</source>
        <translation>Achados em todas as páginas</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>em uso</translation>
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
        <translation>%1, em uso</translation>
    </message>
</context>
<context>
    <name>alea::app::PartyController</name>
    <message>
        <source>Group check</source>
        <translation>Teste de grupo</translation>
    </message>
</context>
<context>
    <name>alea::app::PartyModel</name>
    <message>
        <source>Hero</source>
        <translation>Herói</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Own modifier</source>
        <translation>Mod. próprio</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Invalid dice</source>
        <translation>Confira os dados</translation>
    </message>
    <message>
        <source>Cannot try</source>
        <translation>Não pode tentar</translation>
    </message>
</context>
<context>
    <name>alea::app::PlayController</name>
    <message>
        <source>Rest</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Refill fate points</source>
        <translation>Repor pontos de destino</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Change points</source>
        <translation>Mudar pontos</translation>
    </message>
</context>
<context>
    <name>alea::app::PreparedCheckText</name>
    <message>
        <source>modifier %1</source>
        <translation>modificador %1</translation>
    </message>
    <message>
        <source>%1 harder from encumbrance (eBE)</source>
        <translation>dificultado em %1 pela carga (eBE)</translation>
    </message>
    <message>
        <source>%1, the limit, from %2</source>
        <extracomment>Such as &quot;−5, the limit, from Pain III + Fear III&quot;.</extracomment>
        <translation>%1, o limite, por %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>%1 from failed tries</source>
        <translation>%1 por tentativas fracassadas</translation>
    </message>
    <message>
        <source>shifts %1/%2/%3</source>
        <translation>ajustes %1/%2/%3</translation>
    </message>
    <message>
        <source>%1 %2 from specialisation</source>
        <extracomment>Such as &quot;FW +2 from specialisation&quot;.</extracomment>
        <translation>%1 %2 por especialização</translation>
    </message>
    <message>
        <source>to reach the goal</source>
        <translation>de atingir a meta</translation>
    </message>
    <message>
        <source>Partial success %1</source>
        <translation>Sucesso parcial %1</translation>
    </message>
    <message>
        <source>Botch %1</source>
        <translation>Falha crítica %1</translation>
    </message>
    <message>
        <source>This try passes %1</source>
        <translation>Passar nesta tentativa %1</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <extracomment>%1 is the value that the die meets, and %2 lists what changed it.</extracomment>
        <translation>Contra %1: %2</translation>
    </message>
    <message>
        <source>to win</source>
        <translation>de vencer</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Empate %1</translation>
    </message>
    <message>
        <source>Lose %1</source>
        <translation>Derrota %1</translation>
    </message>
    <message>
        <source>Your check passes %1</source>
        <translation>Passar no seu teste %1</translation>
    </message>
    <message>
        <source>to pass</source>
        <translation>de passar</translation>
    </message>
    <message>
        <source>to pass, with aptitude</source>
        <translation>de passar, com aptidão</translation>
    </message>
    <message>
        <source>to pass, as incompetent</source>
        <translation>de passar, incompetente</translation>
    </message>
    <message>
        <source>Critical %1</source>
        <translation>Crítico %1</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <extracomment>Such as &quot;4 of 10 QS&quot;.</extracomment>
        <translation>%1 de %2 %3</translation>
    </message>
    <message>
        <source>Try %1 of %2 is next: %3</source>
        <translation>A seguir, tentativa %1 de %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>Success in %n tries: %1</source>
        <comment>Success in %n try: %1</comment>
        <translation>
            <numerusform>Sucesso em %n tentativa: %1</numerusform>
            <numerusform>Sucesso em %n tentativas: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Partial success: %1</source>
        <translation>Sucesso parcial: %1</translation>
    </message>
    <message>
        <source>Not achieved: %1</source>
        <translation>Meta não atingida: %1</translation>
    </message>
    <message>
        <source>A botch ends it with nothing</source>
        <translation>Uma falha crítica põe tudo a perder</translation>
    </message>
    <message>
        <source>Attribute %1</source>
        <translation>Atributo %1</translation>
    </message>
    <message>
        <source>One more point adds: %1</source>
        <translation>Um ponto a mais rende: %1</translation>
    </message>
    <message>
        <source>%1 from the target</source>
        <extracomment>%1 is the SK, ZK or MR of a spell&apos;s target as a modifier.</extracomment>
        <translation>%1 pelo alvo</translation>
    </message>
    <message>
        <source>%1 from rapture</source>
        <translation>%1 por êxtase</translation>
    </message>
    <message>
        <source>Against %1 with %2: %3</source>
        <extracomment>%1 is the three values that the dice meet, %2 such as &quot;7 FP&quot;, and %3 what changed them.</extracomment>
        <translation>Contra %1 com %2: %3</translation>
    </message>
    <message>
        <source>d20 up to %1</source>
        <translation>d20 até %1</translation>
    </message>
    <message>
        <source>that it takes over</source>
        <extracomment>The chance that a bad trait wins over the hero.</extracomment>
        <translation>de ele tomar conta</translation>
    </message>
    <message>
        <source>%1 with a fate point</source>
        <translation>%1 com destino</translation>
    </message>
    <message>
        <source>%1 by the rules</source>
        <extracomment>%1 is the modifier that a liturgy or ritual always has.</extracomment>
        <translation>%1 pelas regras</translation>
    </message>
</context>
<context>
    <name>alea::app::ProfileText</name>
    <message>
        <source>Basic rules</source>
        <translation>Regras básicas</translation>
    </message>
    <message>
        <source>Life</source>
        <extracomment>A hero&apos;s pools of points. They stand on a small bar, so keep them short.</extracomment>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Astral</source>
        <translation>Astral</translation>
    </message>
    <message>
        <source>Karma</source>
        <translation>Carma</translation>
    </message>
    <message>
        <source>Fate points</source>
        <translation>Pontos de destino</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Fôlego</translation>
    </message>
    <message>
        <source>Fate</source>
        <extracomment>Fate points, as short as &quot;LeP&quot;.</extracomment>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Pain at %1</source>
        <extracomment>%1 lists life points, such as &quot;22/15/7/5&quot;.</extracomment>
        <translation>Dor em %1</translation>
    </message>
    <message>
        <source>Life points</source>
        <translation>Pontos de vida</translation>
    </message>
    <message>
        <source>Stamina points</source>
        <translation>Pontos de fôlego</translation>
    </message>
    <message>
        <source>Astral points</source>
        <translation>Pontos astrais</translation>
    </message>
    <message>
        <source>Karma points</source>
        <translation>Pontos de carma</translation>
    </message>
    <message>
        <source>Spirit</source>
        <extracomment>Seelenkraft.</extracomment>
        <translation>Espírito</translation>
    </message>
    <message>
        <source>Toughness</source>
        <extracomment>Zähigkeit.</extracomment>
        <translation>Tenacidade</translation>
    </message>
    <message>
        <source>Magic resistance</source>
        <translation>Resistência à magia</translation>
    </message>
    <message>
        <source>Wound threshold</source>
        <translation>Limiar de ferimento</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Esquiva</translation>
    </message>
    <message>
        <source>Protection</source>
        <extracomment>Rüstungsschutz.</extracomment>
        <translation>Proteção</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>The rules cannot tell this yet. Enter it while editing.</source>
        <translation>As regras ainda não dizem este valor. Digite-o ao editar.</translation>
    </message>
    <message>
        <source>With conditions now %1</source>
        <translation>Com as condições, agora %1</translation>
    </message>
    <message>
        <source>Physical</source>
        <extracomment>Groups of talents.</extracomment>
        <translation>Físicos</translation>
    </message>
    <message>
        <source>Social</source>
        <translation>Sociais</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natureza</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Conhecimento</translation>
    </message>
    <message>
        <source>Craft</source>
        <translation>Ofícios</translation>
    </message>
    <message>
        <source>Languages and scripts</source>
        <translation>Idiomas e escritas</translation>
    </message>
    <message>
        <source>Gifts and lore</source>
        <translation>Dons e saberes</translation>
    </message>
    <message>
        <source>Other talents</source>
        <translation>Outros talentos</translation>
    </message>
    <message>
        <source>Combat talents</source>
        <translation>Talentos de combate</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>Magias</translation>
    </message>
    <message>
        <source>Rituals</source>
        <translation>Rituais</translation>
    </message>
    <message>
        <source>Liturgies</source>
        <translation>Liturgias</translation>
    </message>
    <message>
        <source>Ceremonies</source>
        <translation>Cerimônias</translation>
    </message>
    <message>
        <source>Advantages</source>
        <translation>Vantagens</translation>
    </message>
    <message>
        <source>Disadvantages</source>
        <translation>Desvantagens</translation>
    </message>
    <message>
        <source>Bad traits</source>
        <translation>Defeitos</translation>
    </message>
    <message>
        <source>Special abilities</source>
        <translation>Habilidades especiais</translation>
    </message>
    <message>
        <source>Combat techniques</source>
        <translation>Técnicas de combate</translation>
    </message>
    <message>
        <source>Cantrips</source>
        <translation>Truques</translation>
    </message>
    <message>
        <source>Blessings</source>
        <translation>Bênçãos</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Escritas</translation>
    </message>
    <message>
        <source>Ducats</source>
        <translation>Ducados</translation>
    </message>
    <message>
        <source>Silverthalers</source>
        <translation>Táleres de prata</translation>
    </message>
    <message>
        <source>Halers</source>
        <translation>Hellers</translation>
    </message>
    <message>
        <source>Kreutzers</source>
        <translation>Kreuzers</translation>
    </message>
    <message>
        <source>%1 Stein</source>
        <extracomment>The unit of weight in DSA.</extracomment>
        <translation>%1 Stein</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Equipamento</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <comment>Behinderung, in DSA 4.1</comment>
        <translation>Carga</translation>
    </message>
</context>
<context>
    <name>alea::app::ProgramController</name>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
</context>
<context>
    <name>alea::app::RestText</name>
    <message>
        <source>d20 on %1 %2</source>
        <extracomment>A check in a night&apos;s rest: %1 is an attribute, %2 the value to meet.</extracomment>
        <translation>d20 contra %1 %2</translation>
    </message>
    <message>
        <source>d6%1 %2</source>
        <extracomment>A die of a night&apos;s rest: %1 is empty or a bonus such as +1, %2 a pool such as Life.</extracomment>
        <translation>d6%1 %2</translation>
    </message>
    <message>
        <source>No dice are needed.</source>
        <translation>Não precisa de dados.</translation>
    </message>
</context>
<context>
    <name>alea::app::SavedSetups</name>
    <message>
        <source>My last sweep</source>
        <translation>Minha última varredura</translation>
    </message>
    <message>
        <source>The Sweep page now takes the formulas of the Odds page. Its own formula is under Saved, as “%1”.</source>
        <translation>A página Varredura agora usa as fórmulas da página Chances. A fórmula dela foi salva como “%1”.</translation>
    </message>
</context>
<context>
    <name>alea::app::SettingsFile</name>
    <message>
        <source>A newer Alea wrote your settings. They are left as they are, so the looks and inputs that you change now last only until you quit.</source>
        <translation>Suas configurações vêm de um Alea mais novo. Elas ficam como estão; o que você mudar agora na aparência e nos campos vale só até sair.</translation>
    </message>
</context>
<context>
    <name>alea::app::Storage</name>
    <message>
        <source>Saving failed. %1 The old file is unchanged, and your edit is kept while this window is open.</source>
        <translation>Não foi possível salvar. %1 O arquivo antigo está intacto, e sua edição é mantida enquanto esta janela estiver aberta.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>%1 The file is left as it is, and nothing is saved to it.</source>
        <translation>%1 O arquivo fica como está, e nada é salvo nele.</translation>
    </message>
    <message>
        <source>%1 The damaged file was moved to %2.</source>
        <translation>%1 O arquivo danificado foi movido para %2.</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>%1: The file was damaged or missing, but there is a last good copy. What you do not keep goes to the folder set-aside.</source>
        <extracomment>%1 is a title such as &quot;Hero “Alrik”&quot; or &quot;Your wheels&quot;.</extracomment>
        <translation>%1: O arquivo estava danificado ou sumiu, mas há uma última cópia boa. O que você não mantiver vai para a pasta set-aside.</translation>
    </message>
</context>
<context>
    <name>alea::app::StrikeAdvice</name>
    <message>
        <source>%1 against defence %2, RS %3</source>
        <translation>%1 contra defesa %2, RS %3</translation>
    </message>
    <message>
        <source>Manoeuvre</source>
        <translation>Manobra</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Acerta</translation>
    </message>
    <message>
        <source>Mean damage</source>
        <translation>Dano médio</translation>
    </message>
    <message>
        <source>It hits in %1 (%2), and takes %3 life points on average.</source>
        <translation>Acerta em %1 (%2) e tira em média %3 pontos de vida.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passa</translation>
    </message>
    <message>
        <source>Defence %1 of this round</source>
        <translation>%1ª defesa desta rodada</translation>
    </message>
    <message>
        <source>%1, no defence, RS %2</source>
        <translation>%1, sem defesa, RS %2</translation>
    </message>
</context>
<context>
    <name>alea::app::StrikeForm</name>
    <message>
        <source>Take up a weapon</source>
        <translation>Empunhar arma</translation>
    </message>
</context>
<context>
    <name>alea::app::StrikeRoller</name>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defesa</translation>
    </message>
</context>
<context>
    <name>alea::app::StrikeText</name>
    <message numerus="yes">
        <source>%n damage</source>
        <comment>%n damage</comment>
        <translation>
            <numerusform>%n de dano</numerusform>
            <numerusform>%n de dano</numerusform>
        </translation>
    </message>
    <message>
        <source>Critical: %1</source>
        <translation>Crítico: %1</translation>
    </message>
    <message>
        <source>A hit: %1</source>
        <translation>Acerto: %1</translation>
    </message>
    <message>
        <source>A critical defence</source>
        <translation>Defesa crítica</translation>
    </message>
    <message>
        <source>Dodged</source>
        <translation>Esquivou</translation>
    </message>
    <message>
        <source>Parried</source>
        <translation>Aparou</translation>
    </message>
    <message>
        <source>A botch</source>
        <translation>Falha crítica</translation>
    </message>
    <message>
        <source>The defence fails</source>
        <translation>A defesa falha</translation>
    </message>
    <message>
        <source>One more die</source>
        <translation>Mais um dado</translation>
    </message>
    <message>
        <source>A miss</source>
        <translation>Errou</translation>
    </message>
    <message>
        <source>A critical attack</source>
        <translation>Ataque crítico</translation>
    </message>
    <message>
        <source>The attack passes</source>
        <translation>O ataque tem sucesso</translation>
    </message>
    <message>
        <source>confirm</source>
        <extracomment>Below the d20 that confirms a 1 or a 20. Keep it short.</extracomment>
        <translation>confirma</translation>
    </message>
    <message>
        <source>Their defence is halved.</source>
        <translation>A defesa cai pela metade.</translation>
    </message>
    <message>
        <source>Unless they defend.</source>
        <translation>Se a defesa falhar.</translation>
    </message>
    <message>
        <source>It is %1 harder.</source>
        <translation>Ela fica %1 mais difícil.</translation>
    </message>
    <message>
        <source>The botch costs %1 life points.</source>
        <translation>A falha crítica custa %1 pontos de vida.</translation>
    </message>
    <message>
        <source>The botch ends the round for %1.</source>
        <translation>A falha crítica encerra a rodada de %1.</translation>
    </message>
    <message>
        <source>%1 has a free attack.</source>
        <translation>%1 tem um ataque livre.</translation>
    </message>
    <message>
        <source>It takes the place of the attack.</source>
        <translation>Ela substitui o ataque.</translation>
    </message>
    <message>
        <source>The next roll is %1 harder.</source>
        <translation>A próxima rolagem fica %1 mais difícil.</translation>
    </message>
    <message>
        <source>Type the next die, or press Enter to have it rolled.</source>
        <translation>Digite o próximo dado, ou tecle Enter para rolá-lo.</translation>
    </message>
    <message>
        <source>Enter applies it, Esc drops it</source>
        <translation>Enter aplica, Esc descarta</translation>
    </message>
    <message>
        <source>Damage before armour: 9, or 1d6+4</source>
        <translation>Dano antes do RS: 9 ou 1d6+4</translation>
    </message>
    <message>
        <source>Your damage dice, or Enter rolls</source>
        <translation>Dados de dano, ou Enter rola</translation>
    </message>
    <message>
        <source>Your d20, or Enter rolls</source>
        <translation>Seu d20, ou Enter rola</translation>
    </message>
    <message>
        <source>The new d20 for the attack</source>
        <translation>O novo d20 do ataque</translation>
    </message>
    <message>
        <source>The d20 for the defence of %1</source>
        <translation>O d20 da defesa de %1</translation>
    </message>
    <message>
        <source>The d6 for the botch</source>
        <translation>O d6 da falha crítica</translation>
    </message>
    <message>
        <source>The dice of %1</source>
        <translation>Os dados de %1</translation>
    </message>
    <message>
        <source>The d20 that confirms the %1</source>
        <translation>O d20 que confirma o %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>The buttons that roll in a fight.</extracomment>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defender</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>Sofrer</translation>
    </message>
    <message>
        <source>Fate: re-roll the %1</source>
        <translation>Destino: rerrolar o %1</translation>
    </message>
    <message>
        <source>Fate: improve by 2</source>
        <translation>Destino: melhorar em 2</translation>
    </message>
    <message>
        <source>Fate: re-roll, %1</source>
        <translation>Destino: rerrolar, %1</translation>
    </message>
    <message>
        <source>Ctrl+H takes the hit.</source>
        <translation>Ctrl+H registra o golpe sofrido.</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>Sofrer um golpe</translation>
    </message>
</context>
<context>
    <name>alea::app::WorkMarker</name>
    <message>
        <source>Alea ended in the middle of a calculation. Your formulas are back, and wait until you try again or change them.</source>
        <translation>O Alea fechou no meio de um cálculo. Suas fórmulas estão de volta e aguardam até você tentar de novo ou alterá-las.</translation>
    </message>
</context>
<context>
    <name>alea::gui::AboutDialog</name>
    <message>
        <source>About Alea</source>
        <translation>Sobre o Alea</translation>
    </message>
    <message>
        <source>Exact odds for tabletop players</source>
        <translation>Chances exatas para jogos de mesa</translation>
    </message>
    <message>
        <source>Alea is free software under the GNU General Public License, version 3, and comes with no warranty. It is built on Qt, GMP, MPFR, FLINT, nlohmann/json, pugixml, CLI11 and fmt.</source>
        <translation>O Alea é software livre sob a Licença Pública Geral GNU, versão 3, e não tem nenhuma garantia. É feito com Qt, GMP, MPFR, FLINT, nlohmann/json, pugixml, CLI11 e fmt.</translation>
    </message>
    <message>
        <source>Alea is an unofficial tool. The Dark Eye (Das Schwarze Auge) belongs to Ulisses Spiele; Alea carries names and numbers only, and none of their art or rule text.</source>
        <translation>O Alea é uma ferramenta não oficial. The Dark Eye (Das Schwarze Auge) pertence à Ulisses Spiele; o Alea traz apenas nomes e números, sem nenhuma arte ou texto de regras da editora.</translation>
    </message>
    <message>
        <source>The crazy roulette is a game that Marcelo Queiroz set for the course MAC0110 in 2018. The DSA 5 talents and spells follow the ids of Optolith, with check attributes from FateExplorer, Foundry&apos;s DSA5 system and dsa5-heldengenerator. The DSA 4.1 talents are as Helden-Software&apos;s hero files give them.</source>
        <translation>A Roleta Maluca é um jogo que Marcelo Queiroz propôs na disciplina MAC0110 em 2018. Os talentos e as magias do DSA 5 seguem os ids do Optolith, com os atributos dos testes tirados do FateExplorer, do sistema DSA5 do Foundry e do dsa5-heldengenerator. Os talentos do DSA 4.1 são os dos arquivos de herói do Helden-Software.</translation>
    </message>
    <message>
        <source>The German and Portuguese translations are model-written. The manual says how to correct them.</source>
        <translation>As traduções para o alemão e o português foram escritas por um modelo de linguagem. O manual explica como corrigi-las.</translation>
    </message>
</context>
<context>
    <name>alea::gui::Appearance</name>
    <message>
        <source>As the system</source>
        <translation>Do sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
</context>
<context>
    <name>alea::gui::ArmsGrid</name>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>%1 · in hand</source>
        <translation>%1 · em mãos</translation>
    </message>
</context>
<context>
    <name>alea::gui::AttributeBar</name>
    <message>
        <source>Make a check on %1</source>
        <extracomment>%1 is an attribute, such as Courage.</extracomment>
        <translation>Fazer um teste de %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::BriefText</name>
    <message>
        <source>less</source>
        <extracomment>A link that shows the rest of a long text, and one that hides it again.</extracomment>
        <translation>menos</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mais</translation>
    </message>
</context>
<context>
    <name>alea::gui::CastingSection</name>
    <message>
        <source>The target&apos;s resistance</source>
        <translation>Resistência do alvo</translation>
    </message>
    <message>
        <source>Of several targets, the highest counts</source>
        <translation>Com vários alvos, vale a mais alta</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>The full cost of this casting</source>
        <translation>O custo total desta conjuração</translation>
    </message>
    <message>
        <source>Target&apos;s %1</source>
        <extracomment>%1 is SK, ZK or MR.</extracomment>
        <translation>%1 do alvo</translation>
    </message>
    <message>
        <source>%1: enter it once</source>
        <extracomment>After the field for a cost that is not known yet. %1 is AsP or KaP.</extracomment>
        <translation>%1: digite uma vez</translation>
    </message>
    <message>
        <source>%1 (has %2)</source>
        <extracomment>After the field for a cost that is too high. %1 is AsP or KaP. Keep it short.</extracomment>
        <translation>%1 (tem %2)</translation>
    </message>
</context>
<context>
    <name>alea::gui::ChancePainter</name>
    <message>
        <source>Check</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>alea::gui::ChartView</name>
    <message>
        <source>Reset zoom</source>
        <translation>Redefinir zoom</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Show this chart&apos;s numbers as a table</source>
        <translation>Mostrar os números deste gráfico em uma tabela</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>A chart. Its table gives the same data as numbers.</source>
        <translation>Um gráfico. A tabela dele traz os mesmos dados em números.</translation>
    </message>
</context>
<context>
    <name>alea::gui::CheckPanel</name>
    <message>
        <source>More odds</source>
        <translation>Detalhes</translation>
    </message>
</context>
<context>
    <name>alea::gui::CombatCharts</name>
    <message>
        <source>Round %1
Won: %2
Lost: %3
It lasts longer: %4</source>
        <translation>Rodada %1
Vitória: %2
Derrota: %3
Dura mais: %4</translation>
    </message>
    <message>
        <source>Life points lost</source>
        <translation>Vida perdida</translation>
    </message>
    <message>
        <source>Ends in round</source>
        <translation>Fim na rodada</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Dura mais</translation>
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
        <translation>Armadura, escudo e armas</translation>
    </message>
    <message>
        <source>Choose what is worn and held, or add gear</source>
        <translation>Escolha o que veste e empunha, ou adicione equipamento</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>Sofrer um golpe</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Distribuir…</translation>
    </message>
    <message>
        <source>Add a &amp;weapon or shield…</source>
        <translation>Adicionar &amp;arma ou escudo…</translation>
    </message>
    <message>
        <source>Add &amp;armour…</source>
        <translation>Adicionar a&amp;rmadura…</translation>
    </message>
    <message>
        <source>&amp;Edit a weapon</source>
        <translation>&amp;Editar uma arma</translation>
    </message>
    <message>
        <source>&amp;Split AT and PA…</source>
        <translation>&amp;Distribuir AT e PA…</translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation>Adicionar…</translation>
    </message>
</context>
<context>
    <name>alea::gui::ConditionChips</name>
    <message>
        <source>+ Condition</source>
        <extracomment>A button that adds a condition, such as Fear. Keep it short.</extracomment>
        <translation>+ Condição</translation>
    </message>
    <message>
        <source>Conditions and temporary changes</source>
        <translation>Condições e mudanças temporárias</translation>
    </message>
</context>
<context>
    <name>alea::gui::ConditionsCard</name>
    <message>
        <source>Temporary change to %1</source>
        <translation>Mudança temporária em %1</translation>
    </message>
    <message>
        <source>By life</source>
        <extracomment>The level of pain follows the life points; keep it short.</extracomment>
        <translation>Pela vida</translation>
    </message>
    <message>
        <source>Encumbrance (BE)</source>
        <translation>Carga (BE)</translation>
    </message>
    <message>
        <source>Temporary changes to attributes</source>
        <translation>Mudanças temporárias nos atributos</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Endures pain IV</source>
        <translation>Suporta dor IV</translation>
    </message>
    <message>
        <source>A passed Self-Control check ticks this. The hero then acts at −4.</source>
        <translation>Passar em Autocontrole marca isto. O herói então age com −4.</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Ferimentos</translation>
    </message>
</context>
<context>
    <name>alea::gui::DiceTab</name>
    <message>
        <source>Odds</source>
        <extracomment>The pages of the Dice tab. A sweep draws the odds while one number varies.</extracomment>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Arrows adjust · Space rolls · Esc leaves</source>
        <translation>Setas ajustam · Espaço rola · Esc sai</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
</context>
<context>
    <name>alea::gui::DiceTray</name>
    <message>
        <source>exploded</source>
        <translation>explodiu</translation>
    </message>
    <message>
        <source>a success</source>
        <extracomment>Said of a die, as are the next four.</extracomment>
        <translation>um sucesso</translation>
    </message>
    <message>
        <source>a failure</source>
        <translation>uma falha</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>re-rolled</source>
        <translation>rerrolado</translation>
    </message>
</context>
<context>
    <name>alea::gui::DuelSection</name>
    <message>
        <source>Which odds to show</source>
        <translation>Quais chances mostrar</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Até o fim</translation>
    </message>
    <message>
        <source>One attack</source>
        <translation>Um ataque</translation>
    </message>
    <message>
        <source>Add or pick a foe to see who wins.</source>
        <translation>Adicione ou escolha um inimigo para ver quem vence.</translation>
    </message>
    <message>
        <source>This duel can never end: neither can bring the other down.</source>
        <translation>Este duelo nunca termina: nenhum consegue derrubar o outro.</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>você vence</translation>
    </message>
    <message numerus="yes">
        <source>in about %n rounds</source>
        <comment>in about %n round</comment>
        <translation>
            <numerusform>em cerca de %n rodada</numerusform>
            <numerusform>em cerca de %n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>no end in %1</source>
        <translation>sem fim em %1</translation>
    </message>
    <message>
        <source>Leaves out manoeuvres, botches, allies and flight.</source>
        <translation>Ignora manobras, falhas críticas, aliados e fuga.</translation>
    </message>
    <message>
        <source>Leaves out botches, fate points, allies and flight.</source>
        <translation>Ignora falhas críticas, destino, aliados e fuga.</translation>
    </message>
    <message>
        <source>to do damage</source>
        <translation>de causar dano</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 em média</translation>
    </message>
    <message>
        <source>It deals a wound in %1.</source>
        <translation>Causa um ferimento em %1.</translation>
    </message>
    <message>
        <source>Leaves out botches and fate points.</source>
        <translation>Ignora falhas críticas e pontos de destino.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>of numbers</comment>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Show this chart&apos;s numbers as a table</source>
        <translation>Mostrar os números deste gráfico em uma tabela</translation>
    </message>
    <message>
        <source>to win</source>
        <translation>de vencer</translation>
    </message>
</context>
<context>
    <name>alea::gui::EntriesPage</name>
    <message>
        <source>Entries</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>A menu of things to do with the entries.</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Colar lista</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Embaralhar</translation>
    </message>
    <message>
        <source>Sort by name</source>
        <translation>Ordenar por nome</translation>
    </message>
    <message>
        <source>Choose a colour…</source>
        <translation>Escolher uma cor…</translation>
    </message>
    <message>
        <source>Take the colour away</source>
        <translation>Tirar a cor própria</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Abrir lista…</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Exportar a tabela como CSV…</translation>
    </message>
    <message>
        <source>Select the entries first.</source>
        <translation>Selecione os itens primeiro.</translation>
    </message>
</context>
<context>
    <name>alea::gui::ExperimentPage</name>
    <message>
        <source>Roll</source>
        <extracomment>Button: roll the dice.</extracomment>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Roll the formula (Enter)</source>
        <translation>Rolar a fórmula (Enter)</translation>
    </message>
    <message>
        <source>Is it ever due?</source>
        <translation>Uma hora tem que sair?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Roll %1 times</source>
        <translation>Rolar %1 vezes</translation>
    </message>
    <message>
        <source>This page rolls the dice. The Odds page counts instead.</source>
        <translation>Aqui os dados são rolados. A página Chances calcula.</translation>
    </message>
</context>
<context>
    <name>alea::gui::ExportMenu</name>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportado.</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Exportar a tabela como CSV…</translation>
    </message>
    <message>
        <source>Export the picture as PNG…</source>
        <translation>Exportar a imagem como PNG…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copiar a tabela</translation>
    </message>
    <message>
        <source>Copy the statistics</source>
        <translation>Copiar as estatísticas</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar a imagem</translation>
    </message>
    <message>
        <source>Export the picture as SVG…</source>
        <translation>Exportar a imagem como SVG…</translation>
    </message>
</context>
<context>
    <name>alea::gui::FightRow</name>
    <message>
        <source>INI + 1d6. Type it if you roll yourself.</source>
        <translation>INI + 1d6. Digite se você mesmo rolar.</translation>
    </message>
    <message>
        <source>Initiative of %1</source>
        <translation>Iniciativa de %1</translation>
    </message>
    <message>
        <source>Life points of %1</source>
        <translation>Pontos de vida de %1</translation>
    </message>
    <message>
        <source>More about %1</source>
        <translation>Mais sobre %1</translation>
    </message>
    <message>
        <source>&amp;Edit or keep…</source>
        <translation>&amp;Editar ou guardar…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>The turn of %1</source>
        <translation>É a vez de %1</translation>
    </message>
    <message>
        <source>Click to roll for %1</source>
        <translation>Clique para rolar por %1</translation>
    </message>
    <message>
        <source>Click to make %1 the target</source>
        <translation>Clique para ter %1 como alvo</translation>
    </message>
</context>
<context>
    <name>alea::gui::FightView</name>
    <message>
        <source>+ Foe</source>
        <translation>+ Inimigo</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Roll the initiative for all, and begin with round 1 (Ctrl+I)</source>
        <translation>Rolar a iniciativa de todos e começar a rodada 1 (Ctrl+I)</translation>
    </message>
    <message>
        <source>More about the fight</source>
        <translation>Mais sobre a luta</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Luta</translation>
    </message>
    <message>
        <source>Fight · round %1</source>
        <translation>Luta · rodada %1</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nova rodada</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Few &amp;life points make rolls harder</source>
        <translation>Pouca &amp;vida dificulta as rolagens</translation>
    </message>
    <message>
        <source>&amp;End the fight</source>
        <translation>&amp;Encerrar a luta</translation>
    </message>
    <message>
        <source>Add foes by their numbers (Ctrl+Shift+F)</source>
        <translation>Adicionar inimigos pelos seus valores (Ctrl+Shift+F)</translation>
    </message>
    <message>
        <source>Go on; a new round clears the count of defences (Ctrl+J)</source>
        <translation>Continuar; cada rodada zera a contagem de defesas (Ctrl+J)</translation>
    </message>
</context>
<context>
    <name>alea::gui::FoeCard</name>
    <message>
        <source>Kept foes</source>
        <translation>Inimigos guardados</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantos</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Ferimentos</translation>
    </message>
    <message>
        <source>Life points</source>
        <translation>Pontos de vida</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Parry; 0 for none</source>
        <translation>Aparar; 0 se não tiver</translation>
    </message>
    <message>
        <source>Dodge; 0 for none</source>
        <translation>Esquiva; 0 se não tiver</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Proteção</translation>
    </message>
    <message>
        <source>Initiative, before the die</source>
        <translation>Iniciativa, sem o dado</translation>
    </message>
    <message>
        <source>Constitution</source>
        <translation>Constituição</translation>
    </message>
    <message>
        <source>Kind of attack</source>
        <translation>Tipo de ataque</translation>
    </message>
    <message>
        <source>Keep for later fights</source>
        <translation>Guardar para outras lutas</translation>
    </message>
    <message>
        <source>Fights on to 0 life points</source>
        <translation>Luta até 0 pontos de vida</translation>
    </message>
    <message>
        <source>Feels no pain</source>
        <translation>Não sente dor</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name that a new foe has at first.</extracomment>
        <translation>Bandido</translation>
    </message>
</context>
<context>
    <name>alea::gui::FollowUpSection</name>
    <message>
        <source>Dice to re-roll</source>
        <translation>Dados a rerrolar</translation>
    </message>
    <message>
        <source>New faces</source>
        <translation>Novas faces</translation>
    </message>
    <message>
        <source>Type what the dice show now, or leave this empty to have them rolled</source>
        <translation>Digite o que os dados mostram agora, ou deixe vazio para o Alea rolar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>No fate point is left.</source>
        <translation>Não resta nenhum ponto de destino.</translation>
    </message>
    <message>
        <source>Raise it to %1:</source>
        <extracomment>%1 is such as &quot;QS 3&quot;, which a fate point would bring.</extracomment>
        <translation>Subir para %1:</translation>
    </message>
    <message>
        <source>A d6 adds to it:</source>
        <translation>Some um d6:</translation>
    </message>
    <message>
        <source>Spend fate point</source>
        <extracomment>Buttons after a roll.</extracomment>
        <translation>Gastar destino</translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation>Rerrolar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Somar</translation>
    </message>
    <message>
        <source>dice</source>
        <extracomment>In the small field for the dice of a re-roll.</extracomment>
        <translation>dados</translation>
    </message>
</context>
<context>
    <name>alea::gui::FormulaList</name>
    <message>
        <source>Target %1</source>
        <extracomment>Stands in a narrow field until the formula is given a target of its own.</extracomment>
        <translation>Alvo %1</translation>
    </message>
    <message>
        <source>The slider sets this target</source>
        <translation>O controle deslizante define este alvo</translation>
    </message>
    <message>
        <source>A target for this formula alone</source>
        <translation>Um alvo só para esta fórmula</translation>
    </message>
    <message>
        <source>Formula %1</source>
        <translation>Fórmula %1</translation>
    </message>
    <message>
        <source>Name of formula %1</source>
        <translation>Nome da fórmula %1</translation>
    </message>
    <message>
        <source>Target of formula %1</source>
        <translation>Alvo da fórmula %1</translation>
    </message>
    <message>
        <source>Remove formula %1</source>
        <translation>Remover a fórmula %1</translation>
    </message>
    <message>
        <source>Details of formula %1</source>
        <translation>Detalhes da fórmula %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::FormulaRow</name>
    <message>
        <source>For example 4d6kh3</source>
        <translation>Por exemplo, 4d6kh3</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialeto</translation>
    </message>
    <message>
        <source>The same text can mean different things on Roll20 and at other tables</source>
        <translation>O mesmo texto pode significar uma coisa no Roll20 e outra fora dele</translation>
    </message>
    <message>
        <source>Take this formula out of the comparison</source>
        <translation>Tirar esta fórmula da comparação</translation>
    </message>
    <message>
        <source>+ Compare</source>
        <translation>+ Comparar</translation>
    </message>
    <message>
        <source>Add a formula to compare, up to six</source>
        <translation>Adicionar uma fórmula à comparação, até seis</translation>
    </message>
    <message>
        <source>Name, target and dialect</source>
        <translation>Nome, alvo e dialeto</translation>
    </message>
</context>
<context>
    <name>alea::gui::FormulaShelf</name>
    <message>
        <source>Open as a program</source>
        <translation>Abrir como programa</translation>
    </message>
    <message>
        <source>Save these formulas…</source>
        <translation>Salvar estas fórmulas…</translation>
    </message>
    <message>
        <source>Back to the previous formulas</source>
        <translation>Voltar às fórmulas anteriores</translation>
    </message>
</context>
<context>
    <name>alea::gui::GameOptions</name>
    <message>
        <source>A seed must be a whole number from 0 to %1.</source>
        <translation>A semente deve ser um número inteiro de 0 a %1.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The house that bids at random.</extracomment>
        <translation>Clássica</translation>
    </message>
    <message>
        <source>Sharp</source>
        <extracomment>The house that plays perfectly.</extracomment>
        <translation>Esperta</translation>
    </message>
    <message>
        <source>The wheel as one number: its last digit is the weight of 0. Type one and press Enter to play that wheel.</source>
        <translation>A roleta como um só número: o último dígito é o peso do 0. Digite um e tecle Enter para jogar com essa roleta.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>The classic house bids at random. The sharp one plays perfectly.</source>
        <translation>A mesa clássica aposta ao acaso. A esperta joga com perfeição.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>Show the points that each bid is worth on average</source>
        <translation>Mostrar quantos pontos cada aposta vale em média</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number that starts the random generator.</extracomment>
        <translation>Semente</translation>
    </message>
    <message>
        <source>The same seed, dist, house and bids give the same game. Type a seed and press Enter to replay its game.</source>
        <translation>Com semente, dist, mesa e apostas iguais, o jogo é o mesmo. Digite uma semente e tecle Enter para repeti-lo.</translation>
    </message>
    <message>
        <source>Edit weights</source>
        <translation>Editar pesos</translation>
    </message>
    <message>
        <source>Hidden wheel</source>
        <translation>Roleta oculta</translation>
    </message>
    <message>
        <source>Start a new game whose slices look equal until you open it</source>
        <translation>Começa um jogo novo, com fatias que parecem iguais até você abrir o jogo</translation>
    </message>
    <message>
        <source>hidden</source>
        <extracomment>In place of the dist of a hidden wheel.</extracomment>
        <translation>oculto</translation>
    </message>
</context>
<context>
    <name>alea::gui::GamePanel</name>
    <message>
        <source>%1 drawn, just for fun.</source>
        <translation>Deu %1, sem valer nada.</translation>
    </message>
    <message>
        <source>Pick a number to play for points.</source>
        <translation>Escolha um número para jogar valendo pontos.</translation>
    </message>
    <message>
        <source>Spinning…</source>
        <translation>Girando…</translation>
    </message>
    <message>
        <source>Click the wheel to skip ahead.</source>
        <translation>Clique na roleta para pular o giro.</translation>
    </message>
    <message numerus="yes">
        <source>That game ended after %n rounds. A new one is ready.</source>
        <comment>That game ended after one round. A new one is ready.</comment>
        <translation>
            <numerusform>Aquele jogo terminou após %n rodada. Um novo está pronto.</numerusform>
            <numerusform>Aquele jogo terminou após %n rodadas. Um novo está pronto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bids are in.</source>
        <translation>Apostas feitas.</translation>
    </message>
    <message>
        <source>Click or flick the wheel, or press Space.</source>
        <translation>Clique na roleta, dê um impulso nela ou tecle Espaço.</translation>
    </message>
    <message>
        <source>Place your bid.</source>
        <translation>Faça sua aposta.</translation>
    </message>
    <message>
        <source>Wide slices are drawn more often.</source>
        <translation>Fatias largas saem mais vezes.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Numbers</source>
        <extracomment>How many numbers the wheel has.</extracomment>
        <translation>Números</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Novo jogo</translation>
    </message>
    <message>
        <source>Your bid</source>
        <translation>Sua aposta</translation>
    </message>
    <message>
        <source>Ring of numbers</source>
        <translation>Círculo de números</translation>
    </message>
    <message>
        <source>Go back to that game</source>
        <translation>Voltar àquele jogo</translation>
    </message>
    <message>
        <source>Open the game!</source>
        <extracomment>In Portuguese: Abra o jogo!</extracomment>
        <translation>Abra o jogo!</translation>
    </message>
    <message>
        <source>Show and edit the weights, and test the wheel with many draws. You can also type “Abra o jogo!”</source>
        <translation>Veja e edite os pesos e teste a roleta com muitos sorteios. Você também pode digitar “Abra o jogo!”</translation>
    </message>
    <message>
        <source>Cash out</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A button that spins the wheel.</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Distance is counted around this ring. Click a number to bid it.</source>
        <translation>A distância é contada neste círculo. Clique num número para apostar nele.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Exibir</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Seu placar: %1</translation>
    </message>
    <message>
        <source>Enter bids %1.</source>
        <translation>Enter aposta no %1.</translation>
    </message>
    <message>
        <source>The slices only look equal. Learn their weights from the draws.</source>
        <translation>As fatias só parecem iguais. Descubra os pesos pelos sorteios.</translation>
    </message>
</context>
<context>
    <name>alea::gui::GameRecord</name>
    <message>
        <source>The bid nearer to the drawn number, counted around the ring, wins 10 points. An exact hit wins 100. A tie is yours.</source>
        <translation>A aposta mais próxima do número sorteado, contando em círculo, ganha 10 pontos. Acertar em cheio vale 100. O empate é seu.</translation>
    </message>
    <message>
        <source>Your rounds and your running score will appear here.</source>
        <translation>Suas rodadas e seu placar vão aparecer aqui.</translation>
    </message>
    <message>
        <source>Rounds so far</source>
        <translation>Rodadas até agora</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>What is shown of the game so far.</extracomment>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Sorteios</translation>
    </message>
</context>
<context>
    <name>alea::gui::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>alea::gui::HeroFiles</name>
    <message>
        <source>Export hero</source>
        <translation>Exportar herói</translation>
    </message>
    <message>
        <source>Alea heroes (*.alea)</source>
        <translation>Heróis do Alea (*.alea)</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Escolher um retrato</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png)</source>
        <translation>Imagens (*.jpg *.jpeg *.png)</translation>
    </message>
</context>
<context>
    <name>alea::gui::HeroHeader</name>
    <message>
        <source>Opens the list of heroes</source>
        <translation>Abre a lista de heróis</translation>
    </message>
    <message>
        <source>Hero&apos;s name</source>
        <translation>Nome do herói</translation>
    </message>
    <message>
        <source>Import a hero…</source>
        <translation>Importar um herói…</translation>
    </message>
    <message>
        <source>Open heroes from Optolith, Helden-Software or Alea</source>
        <translation>Abrir heróis do Optolith, do Helden-Software ou do Alea</translation>
    </message>
    <message>
        <source>or pick an edition:</source>
        <translation>ou escolha a edição:</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>A night&apos;s regeneration, and fresh fate points</source>
        <translation>A recuperação de uma noite e novos pontos de destino</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>The game master&apos;s view of all heroes</source>
        <translation>Todos os heróis, na visão do mestre</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Change attributes, values, traits and gear</source>
        <translation>Mudar atributos, valores, traços e equipamento</translation>
    </message>
    <message>
        <source>More about this hero</source>
        <translation>Mais sobre este herói</translation>
    </message>
    <message>
        <source>Change the rules, or duplicate, export, print or delete this hero</source>
        <translation>Mudar as regras, ou duplicar, exportar, imprimir ou excluir este herói</translation>
    </message>
    <message>
        <source>Derived values</source>
        <translation>Valores derivados</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Choose a portrait…</source>
        <translation>&amp;Escolher um retrato…</translation>
    </message>
    <message>
        <source>&amp;Remove the portrait</source>
        <translation>&amp;Remover o retrato</translation>
    </message>
    <message>
        <source>These rules do not allow some of the hero&apos;s numbers, such as a value below 0. Each will move to the nearest allowed one.</source>
        <translation>Estas regras não permitem alguns números do herói, como um valor abaixo de 0. Cada um passará ao valor permitido mais próximo.</translation>
    </message>
    <message>
        <source>Change rules</source>
        <translation>Mudar regras</translation>
    </message>
</context>
<context>
    <name>alea::gui::HeroImportView</name>
    <message>
        <source>Encumbrance</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Life points</source>
        <translation>Pontos de vida</translation>
    </message>
    <message>
        <source>Astral points</source>
        <translation>Pontos astrais</translation>
    </message>
    <message>
        <source>Karma points</source>
        <translation>Pontos de carma</translation>
    </message>
    <message numerus="yes">
        <source>%n more talents or spells lack an attribute.</source>
        <comment>%n more talent or spell lacks an attribute.</comment>
        <translation>
            <numerusform>Falta um atributo em mais %n talento ou magia.</numerusform>
            <numerusform>Falta um atributo em mais %n talentos ou magias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>%1 was updated from %2:</source>
        <extracomment>%1 is a hero&apos;s name, and %2 the program that wrote the file.</extracomment>
        <translation>A ficha de %1 foi atualizada a partir do %2:</translation>
    </message>
    <message>
        <source>%1 is already as in this file from %2.</source>
        <translation>%1 já está como neste arquivo do %2.</translation>
    </message>
    <message>
        <source>%1 is new, from %2: %3.</source>
        <extracomment>%1 is a hero&apos;s name, %2 the program that wrote the file, %3 a list such as &quot;59 talents, 3 spells&quot;.</extracomment>
        <translation>%1 chegou do %2: %3.</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… e mais %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::HistoryPage</name>
    <message>
        <source>Winners so far</source>
        <translation>Sorteados até agora</translation>
    </message>
    <message>
        <source>The winners will appear here, with their times.</source>
        <translation>Os sorteados vão aparecer aqui, com o horário.</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
    <message>
        <source>Clear the history</source>
        <translation>Limpar o histórico</translation>
    </message>
    <message>
        <source>Forget all the winners of this wheel?</source>
        <translation>Esquecer todos os sorteados desta roleta?</translation>
    </message>
    <message>
        <source>Winners of %1</source>
        <translation>Sorteados de %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::ImportSummary</name>
    <message>
        <source>Import heroes</source>
        <translation>Importar heróis</translation>
    </message>
    <message>
        <source>Heroes of Alea, Optolith and Helden-Software (*.alea *.json *.xml)</source>
        <translation>Heróis do Alea, Optolith e Helden-Software (*.alea *.json *.xml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nada foi importado</translation>
    </message>
    <message numerus="yes">
        <source>%n heroes imported</source>
        <comment>%n hero imported</comment>
        <translation>
            <numerusform>%n herói importado</numerusform>
            <numerusform>%n heróis importados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files refused</source>
        <comment>%n file refused</comment>
        <translation>
            <numerusform>%n arquivo recusado</numerusform>
            <numerusform>%n arquivos recusados</numerusform>
        </translation>
    </message>
    <message>
        <source>Import summary</source>
        <translation>Resumo da importação</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Manter ambos</translation>
    </message>
    <message>
        <source>This is another hero of the same name: add it, and leave the known one as it was</source>
        <translation>Este é outro herói de mesmo nome: adicioná-lo e deixar o já conhecido como estava</translation>
    </message>
    <message>
        <source>Undo import</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>What was imported</source>
        <translation>O que foi importado</translation>
    </message>
</context>
<context>
    <name>alea::gui::InputsPanel</name>
    <message>
        <source>Back to %1</source>
        <extracomment>%1 is a formula such as 2d6.</extracomment>
        <translation>Voltar a %1</translation>
    </message>
    <message>
        <source>Reached: at most %1</source>
        <translation>Atingido: no máximo %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>How many dice are rolled.</extracomment>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Number of dice</source>
        <translation>Número de dados</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Lados</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Target</source>
        <extracomment>The total that the player hopes to roll.</extracomment>
        <translation>Total alvo</translation>
    </message>
    <message>
        <source>How a roll meets the target</source>
        <translation>Como o lançamento atinge o alvo</translation>
    </message>
    <message>
        <source>Rolls</source>
        <extracomment>How many times the dice are rolled.</extracomment>
        <translation>Lançamentos</translation>
    </message>
    <message>
        <source>Number of rolls</source>
        <translation>Número de lançamentos</translation>
    </message>
    <message>
        <source>Limit on explosions</source>
        <translation>Limite de explosões</translation>
    </message>
    <message>
        <source>A die explodes at most this often. The risk is an upper bound on the chance that the limit changes a roll.</source>
        <translation>Um dado explode no máximo este número de vezes. O risco é um teto para a chance de o limite mudar um lançamento.</translation>
    </message>
    <message>
        <source>+ Compare</source>
        <translation>+ Comparar</translation>
    </message>
    <message>
        <source>Add a formula to compare, up to six</source>
        <translation>Adicionar uma fórmula à comparação, até seis</translation>
    </message>
    <message>
        <source>Go back to the last formula that the sliders can express</source>
        <translation>Voltar à última fórmula que os controles conseguem expressar</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialeto</translation>
    </message>
    <message>
        <source>The same text can mean different things on Roll20 and at other tables</source>
        <translation>O mesmo texto pode significar uma coisa no Roll20 e outra fora dele</translation>
    </message>
    <message>
        <source>Value of the name</source>
        <translation>Valor do nome</translation>
    </message>
    <message>
        <source>Sweep “%1”</source>
        <extracomment>%1 is a name in a formula, which then takes each value of a range.</extracomment>
        <translation>Variar “%1”</translation>
    </message>
    <message>
        <source>Reached: %1</source>
        <extracomment>%1 is an upper bound on the chance that the limit on explosions changes a roll.</extracomment>
        <translation>Atingido: %1</translation>
    </message>
    <message>
        <source>Open as a program</source>
        <translation>Abrir como programa</translation>
    </message>
</context>
<context>
    <name>alea::gui::ItemForm</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Stein each</source>
        <translation>Stein cada</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Carried in</source>
        <translation>Guardado em</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armadura</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Proteção</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Vestida</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Edit gear</source>
        <translation>Editar item</translation>
    </message>
    <message>
        <source>Add gear</source>
        <translation>Adicionar item</translation>
    </message>
    <message>
        <source>Gear needs a name.</source>
        <translation>Um item precisa de um nome.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
</context>
<context>
    <name>alea::gui::ListPreview</name>
    <message>
        <source>How Alea reads this list</source>
        <translation>Como o Alea lê esta lista</translation>
    </message>
    <message>
        <source>The text of the list</source>
        <translation>O texto da lista</translation>
    </message>
    <message>
        <source>Lines to skip</source>
        <translation>Linhas a pular</translation>
    </message>
    <message>
        <source>The header and any titles above the entries</source>
        <translation>O cabeçalho e os títulos acima dos itens</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nomes</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Dice</source>
        <extracomment>Those that roll the faces of a table.</extracomment>
        <translation>Dados</translation>
    </message>
    <message>
        <source>none: all faces are alike</source>
        <translation>nenhum: todas as faces têm a mesma chance</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Replace the entries</source>
        <translation>Substituir os itens</translation>
    </message>
    <message>
        <source>Add to the wheel</source>
        <translation>Adicionar à roleta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Make a new wheel</source>
        <translation>Criar nova roleta</translation>
    </message>
    <message>
        <source>the whole line</source>
        <translation>a linha inteira</translation>
    </message>
    <message>
        <source>equal for all</source>
        <translation>iguais para todos</translation>
    </message>
    <message>
        <source>weights in %1</source>
        <translation>pesos na %1</translation>
    </message>
    <message>
        <source>faces of dice in %1</source>
        <translation>faces de dados na %1</translation>
    </message>
    <message>
        <source>all columns of text</source>
        <translation>todas as colunas de texto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Entries: %1.</source>
        <translation>Itens: %1.</translation>
    </message>
</context>
<context>
    <name>alea::gui::LogView</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Remove the selected entry, or the latest, and return what it cost</source>
        <translation>Remove a entrada selecionada, ou a última, e devolve o que ela custou</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the whole log as text</source>
        <translation>Copiar todo o registro como texto</translation>
    </message>
    <message>
        <source>Checks, damage and rests will appear here.</source>
        <translation>Testes, dano e descansos aparecem aqui.</translation>
    </message>
</context>
<context>
    <name>alea::gui::MainWindow</name>
    <message>
        <source>Some changes are not saved, and will be lost if you quit now.</source>
        <translation>Algumas alterações não foram salvas e serão perdidas se você sair agora.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Abas</translation>
    </message>
    <message>
        <source>Crazy roulette</source>
        <translation>Roleta Maluca</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Character sheet</source>
        <translation>Ficha de personagem</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>Ta&amp;manho do texto</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Import heroes…</source>
        <translation>&amp;Importar heróis…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>Crazy &amp;roulette</source>
        <translation>&amp;Roleta Maluca</translation>
    </message>
    <message>
        <source>&amp;Dice</source>
        <translation>&amp;Dados</translation>
    </message>
    <message>
        <source>&amp;Character sheet</source>
        <translation>&amp;Ficha de personagem</translation>
    </message>
    <message>
        <source>&amp;Full screen, enlarged</source>
        <translation>Tela &amp;cheia, ampliada</translation>
    </message>
    <message>
        <source>&amp;About Alea</source>
        <translation>&amp;Sobre o Alea</translation>
    </message>
    <message>
        <source>No &amp;motion</source>
        <translation>&amp;Sem movimento</translation>
    </message>
    <message>
        <source>&amp;Help on this page</source>
        <translation>&amp;Ajuda desta página</translation>
    </message>
</context>
<context>
    <name>alea::gui::ModeSection</name>
    <message>
        <source>A draw stands</source>
        <translation>Fica empatado</translation>
    </message>
    <message>
        <source>I win a draw</source>
        <translation>Empate é meu</translation>
    </message>
    <message>
        <source>They win a draw</source>
        <translation>Empate é dele</translation>
    </message>
    <message>
        <source>Typed values</source>
        <extracomment>An opponent whose numbers the player types in.</extracomment>
        <translation>Valores digitados</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Tentativas</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The TaP* to be gathered</source>
        <translation>Os TaP* a acumular</translation>
    </message>
    <message>
        <source>Progress towards the goal</source>
        <translation>Progresso até a meta</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Oponente</translation>
    </message>
    <message>
        <source>Opponent&apos;s talent</source>
        <translation>Talento do oponente</translation>
    </message>
    <message>
        <source>Opponent&apos;s first attribute</source>
        <translation>Primeiro atributo do oponente</translation>
    </message>
    <message>
        <source>Opponent&apos;s second attribute</source>
        <translation>Segundo atributo do oponente</translation>
    </message>
    <message>
        <source>Opponent&apos;s third attribute</source>
        <translation>Terceiro atributo do oponente</translation>
    </message>
    <message>
        <source>Opponent&apos;s talent value</source>
        <translation>Valor do talento do oponente</translation>
    </message>
    <message>
        <source>Their modifier</source>
        <translation>Mod. oponente</translation>
    </message>
    <message>
        <source>Opponent&apos;s modifier</source>
        <translation>Modificador do oponente</translation>
    </message>
    <message>
        <source>Who wins a draw</source>
        <translation>Quem vence no empate</translation>
    </message>
    <message>
        <source>A draw goes to the passive side, if there is one</source>
        <translation>O empate favorece o lado passivo, se houver</translation>
    </message>
</context>
<context>
    <name>alea::gui::MoreOddsSection</name>
    <message>
        <source>Which odds</source>
        <translation>Quais chances</translation>
    </message>
    <message>
        <source>Chances of each result</source>
        <translation>Chance de cada resultado</translation>
    </message>
    <message>
        <source>By modifier</source>
        <translation>Por modificador</translation>
    </message>
    <message>
        <source>By result</source>
        <translation>Por resultado</translation>
    </message>
</context>
<context>
    <name>alea::gui::NamedPanel</name>
    <message>
        <source>Lists (*.txt *.csv *.tsv *.md);;All files (*)</source>
        <translation>Listas (*.txt *.csv *.tsv *.md);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>Abrir lista</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Como texto</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Exibir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Paste a list</source>
        <translation>&amp;Colar lista</translation>
    </message>
    <message>
        <source>Paste with a pre&amp;view…</source>
        <translation>Colar com pré&amp;via…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Times</translation>
    </message>
</context>
<context>
    <name>alea::gui::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Close (%1 more)</source>
        <translation>Fechar (mais %1)</translation>
    </message>
</context>
<context>
    <name>alea::gui::NumberBox</name>
    <message>
        <source>%1: enter a number from %2 to %3.</source>
        <extracomment>%1 is the name of a field.</extracomment>
        <translation>%1: digite um número de %2 a %3.</translation>
    </message>
</context>
<context>
    <name>alea::gui::OddsPage</name>
    <message>
        <source>Roll</source>
        <extracomment>Button: roll the dice.</extracomment>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Roll the formula (Enter)</source>
        <translation>Rolar a fórmula (Enter)</translation>
    </message>
    <message>
        <source>%1 of rolls are lower, %2 the same, %3 higher.</source>
        <translation>%1 dos lançamentos são menores, %2 iguais, %3 maiores.</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <extracomment>%1 lists the totals of earlier rolls.</extracomment>
        <translation>Antes: %1</translation>
    </message>
    <message>
        <source>Exactly each total</source>
        <translation>Exatamente cada total</translation>
    </message>
    <message>
        <source>At least each total</source>
        <translation>Pelo menos cada total</translation>
    </message>
    <message>
        <source>At most each total</source>
        <translation>No máximo cada total</translation>
    </message>
    <message>
        <source>Logarithmic scale</source>
        <translation>Escala logarítmica</translation>
    </message>
    <message>
        <source>Whole range, with thin tails</source>
        <translation>Intervalo todo, com as caudas finas</translation>
    </message>
    <message>
        <source>No target: lead with the mean</source>
        <translation>Sem alvo: destacar a média</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Who beats whom</source>
        <translation>Quem vence quem</translation>
    </message>
    <message>
        <source>Click a bar or move Target for the chance of a total.</source>
        <translation>Clique em uma barra ou mova o alvo para ver a chance de um total.</translation>
    </message>
    <message>
        <source>At least once</source>
        <translation>Pelo menos uma vez</translation>
    </message>
    <message>
        <source>Number of hits</source>
        <translation>Número de acertos</translation>
    </message>
    <message>
        <source>Common mistake: adding the chances up</source>
        <translation>Erro comum: somar as chances</translation>
    </message>
</context>
<context>
    <name>alea::gui::OpenedPanel</name>
    <message>
        <source>Draws</source>
        <extracomment>How many times the wheel is drawn from.</extracomment>
        <translation>Sorteios</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>Sortear de novo</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar ao jogo</translation>
    </message>
    <message>
        <source>Weights, probabilities and frequencies</source>
        <translation>Pesos, probabilidades e frequências</translation>
    </message>
    <message>
        <source>Double-click a weight to change it. That starts a new game.</source>
        <translation>Clique duas vezes em um peso para mudá-lo. Isso inicia um novo jogo.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Exportar a tabela como CSV…</translation>
    </message>
    <message>
        <source>Export the picture as PNG…</source>
        <translation>Exportar a imagem como PNG…</translation>
    </message>
    <message>
        <source>Opened wheel</source>
        <translation>Jogo aberto</translation>
    </message>
</context>
<context>
    <name>alea::gui::OptionsSection</name>
    <message>
        <source>Specialised in: %1</source>
        <translation>Especialização: %1</translation>
    </message>
    <message>
        <source>Wild magic</source>
        <extracomment>The disadvantages Wilde Magie and Tollpatsch.</extracomment>
        <translation>Magia selvagem</translation>
    </message>
    <message>
        <source>Clumsy</source>
        <translation>Desastrado</translation>
    </message>
    <message>
        <source>Shift of the first attribute</source>
        <translation>Ajuste do primeiro atributo</translation>
    </message>
    <message>
        <source>Counts for this attribute alone. Plus is easier.</source>
        <translation>Vale só para este atributo. Positivo facilita.</translation>
    </message>
    <message>
        <source>Shift of the second attribute</source>
        <translation>Ajuste do segundo atributo</translation>
    </message>
    <message>
        <source>Shift of the third attribute</source>
        <translation>Ajuste do terceiro atributo</translation>
    </message>
    <message>
        <source>Specialisation</source>
        <translation>Especialização</translation>
    </message>
    <message>
        <source>Adds 2 to the talent value</source>
        <translation>Soma 2 ao valor do talento</translation>
    </message>
    <message>
        <source>Encumbrance counts</source>
        <translation>A carga conta</translation>
    </message>
    <message>
        <source>For this talent that is the game master&apos;s call</source>
        <translation>Neste talento, quem decide é o mestre</translation>
    </message>
    <message>
        <source>Aptitude</source>
        <translation>Aptidão</translation>
    </message>
    <message>
        <source>Re-roll one die and keep the lower face</source>
        <translation>Rerrole um dado e fique com a face menor</translation>
    </message>
    <message>
        <source>Incompetent</source>
        <translation>Incompetente</translation>
    </message>
    <message>
        <source>The best die must be re-rolled</source>
        <translation>O melhor dado deve ser rerrolado</translation>
    </message>
    <message>
        <source>A 19 counts as a 20 towards a botch</source>
        <translation>Um 19 conta como 20 para falhas críticas</translation>
    </message>
    <message>
        <source>Fixed matrix</source>
        <translation>Matriz fixa</translation>
    </message>
    <message>
        <source>Two 20s botch only if the third die is 18 or more</source>
        <translation>Dois 20s só são falha crítica se o terceiro dado der 18 ou mais</translation>
    </message>
    <message>
        <source>Needs no movement or speech</source>
        <translation>Sem movimento nem fala</translation>
    </message>
    <message>
        <source>Paralysis then does not count</source>
        <translation>A paralisia então não conta</translation>
    </message>
    <message>
        <source>Pleases the hero&apos;s god</source>
        <translation>Agrada ao deus do herói</translation>
    </message>
    <message>
        <source>Rapture then helps</source>
        <translation>O êxtase então ajuda</translation>
    </message>
</context>
<context>
    <name>alea::gui::OutputList</name>
    <message>
        <source>All outputs</source>
        <translation>Todas as saídas</translation>
    </message>
    <message>
        <source>Show all outputs or none. A double click on a row shows only that one</source>
        <translation>Mostrar todas as saídas ou nenhuma. Um clique duplo em uma linha mostra só ela</translation>
    </message>
    <message>
        <source>Show only this output</source>
        <translation>Mostrar só esta saída</translation>
    </message>
    <message>
        <source>Show only this curve</source>
        <translation>Mostrar só esta curva</translation>
    </message>
    <message>
        <source>Show all with this value of the loop</source>
        <translation>Mostrar todas com este valor do laço</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todas</translation>
    </message>
</context>
<context>
    <name>alea::gui::PageView</name>
    <message>
        <source>Nothing on the sheet fits. Ctrl+T adds it.</source>
        <translation>Nada na ficha corresponde. Ctrl+T adiciona.</translation>
    </message>
    <message>
        <source>Nothing here yet.</source>
        <translation>Ainda não há nada aqui.</translation>
    </message>
</context>
<context>
    <name>alea::gui::PagesPanel</name>
    <message>
        <source>Page of the sheet</source>
        <translation>Página da ficha</translation>
    </message>
    <message>
        <source>Search the sheet</source>
        <translation>Buscar na ficha</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Searches all pages. A modifier may follow the name: perc -2</source>
        <translation>Busca em todas as páginas. Um modificador pode vir após o nome: perc -2</translation>
    </message>
    <message>
        <source>Entries of the page</source>
        <translation>Entradas da página</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Notes: people, places, debts…</source>
        <translation>Notas: pessoas, lugares, dívidas…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Detalhes…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>&amp;Add to this page…</source>
        <translation>&amp;Adicionar a esta página…</translation>
    </message>
    <message>
        <source>&amp;Details…</source>
        <translation>De&amp;talhes…</translation>
    </message>
    <message>
        <source>&amp;Pin to the top</source>
        <translation>Fi&amp;xar no topo</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>Rem&amp;over</translation>
    </message>
    <message>
        <source>Talents</source>
        <extracomment>The pages of the character sheet. Keep them short.</extracomment>
        <translation>Talentos</translation>
    </message>
    <message>
        <source>Liturgies</source>
        <translation>Liturgias</translation>
    </message>
    <message>
        <source>Magic</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traços</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Type a value; Enter moves down.</source>
        <translation>Digite um valor; Enter desce.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
</context>
<context>
    <name>alea::gui::Paper</name>
    <message>
        <source>Alea, page %1</source>
        <translation>Alea, página %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::PartyTotalsView</name>
    <message>
        <source>Heroes who must pass</source>
        <translation>Heróis que devem passar</translation>
    </message>
    <message>
        <source>%1 of %2 passed.</source>
        <translation>Passaram: %1 de %2.</translation>
    </message>
    <message>
        <source>A botch fails the group check.</source>
        <translation>Uma falha crítica faz o grupo todo falhar.</translation>
    </message>
    <message numerus="yes">
        <source>%n heroes have yet to roll.</source>
        <comment>%n hero has yet to roll.</comment>
        <translation>
            <numerusform>%n herói ainda não rolou.</numerusform>
            <numerusform>%n heróis ainda não rolaram.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <translation>A meta foi atingida.</translation>
    </message>
    <message>
        <source>The goal is missed.</source>
        <translation>A meta não foi atingida.</translation>
    </message>
    <message>
        <source>At least %1: %2</source>
        <translation>Pelo menos %1: %2</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Pelo menos</translation>
    </message>
    <message>
        <source>Heroes who pass</source>
        <translation>Heróis que passam</translation>
    </message>
    <message>
        <source>%1 needed</source>
        <extracomment>Followed by a number and its chance. %1 is QS or TaP*.</extracomment>
        <translation>Meta de %1</translation>
    </message>
    <message>
        <source>%1 in all.</source>
        <extracomment>%1 is such as &quot;QS 4&quot;.</extracomment>
        <translation>%1 no total.</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <extracomment>%1 is such as &quot;QS in all&quot;.</extracomment>
        <translation>%1, pelo menos</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <extracomment>%1 is QS or TaP*.</extracomment>
        <translation>%1 no total</translation>
    </message>
    <message>
        <source>%1; one botch voids all</source>
        <translation>%1; uma falha crítica anula tudo</translation>
    </message>
</context>
<context>
    <name>alea::gui::PartyView</name>
    <message>
        <source>Search talents and attributes</source>
        <translation>Buscar talentos e atributos</translation>
    </message>
    <message>
        <source>Talent or attribute</source>
        <translation>Talento ou atributo</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nada encontrado</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Roll for all</source>
        <translation>Rolar por todos</translation>
    </message>
    <message>
        <source>Clear dice</source>
        <translation>Limpar dados</translation>
    </message>
    <message>
        <source>that all pass</source>
        <translation>de todos passarem</translation>
    </message>
    <message>
        <source>that at least one passes</source>
        <translation>de pelo menos um passar</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Group check</source>
        <translation>Teste de grupo</translation>
    </message>
    <message>
        <source>Whose check it is</source>
        <translation>De quem é o teste</translation>
    </message>
    <message>
        <source>Heroes of one rule set make a check together</source>
        <translation>Heróis das mesmas regras fazem o teste juntos</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secreto</translation>
    </message>
    <message>
        <source>The dice show here alone, and enter no hero&apos;s log</source>
        <translation>Os dados só aparecem aqui e não entram em nenhum registro</translation>
    </message>
    <message>
        <source>For the next round. The log keeps the rolls.</source>
        <translation>Para a próxima rodada. O registro guarda as rolagens.</translation>
    </message>
</context>
<context>
    <name>alea::gui::PaymentSection</name>
    <message>
        <source>Points to pay</source>
        <translation>Pontos a pagar</translation>
    </message>
    <message>
        <source>The rules leave this cost to the game master</source>
        <translation>As regras deixam este custo para o mestre</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <extracomment>A button. %1 is such as &quot;4 AsP&quot;.</extracomment>
        <translation>Pagar %1</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Pagar</translation>
    </message>
    <message>
        <source>Pay…</source>
        <translation>Pagar…</translation>
    </message>
    <message>
        <source>The full cost</source>
        <translation>O custo total</translation>
    </message>
    <message>
        <source>Half the cost</source>
        <translation>Metade do custo</translation>
    </message>
    <message>
        <source>A third of the cost</source>
        <translation>Um terço do custo</translation>
    </message>
    <message>
        <source>%1 paid</source>
        <extracomment>%1 is such as &quot;4 AsP&quot;.</extracomment>
        <translation>Pago: %1</translation>
    </message>
    <message>
        <source>%1 for good</source>
        <extracomment>So many points of a cost are lost permanently.</extracomment>
        <translation>%1 para sempre</translation>
    </message>
</context>
<context>
    <name>alea::gui::PoolStrip</name>
    <message>
        <source>A click on a coin spends it, or takes it back.</source>
        <translation>Um clique em uma moeda a gasta, ou a devolve.</translation>
    </message>
    <message>
        <source>Click and type -7, +1d6, or 25/32 for the points and their maximum.</source>
        <translation>Clique e digite -7, +1d6, ou 25/32 para os pontos e o máximo.</translation>
    </message>
</context>
<context>
    <name>alea::gui::PortraitView</name>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Escolher um retrato</translation>
    </message>
</context>
<context>
    <name>alea::gui::Printing</name>
    <message>
        <source>The printer did not take the pages. Try Save as PDF.</source>
        <translation>A impressora não aceitou as páginas. Tente Salvar como PDF.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The PDF was not saved. %1</source>
        <translation>O PDF não foi salvo. %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::ProgramPage</name>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Write or paste an AnyDice program, such as: output 3d6</source>
        <translation>Escreva ou cole um programa do AnyDice, como: output 3d6</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>Clique para ir até lá</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funções</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Saídas</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>O que o gráfico mostra</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>alea::gui::ProgramShelf</name>
    <message>
        <source>Open a program file…</source>
        <translation>Abrir arquivo de programa…</translation>
    </message>
    <message>
        <source>Save the program as a file…</source>
        <translation>Salvar o programa como arquivo…</translation>
    </message>
    <message>
        <source>Save this program…</source>
        <translation>Salvar este programa…</translation>
    </message>
    <message>
        <source>Back to the previous program</source>
        <translation>Voltar ao programa anterior</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Arquivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Abrir um programa</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Salvar o programa</translation>
    </message>
</context>
<context>
    <name>alea::gui::RestCard</name>
    <message>
        <source>A night&apos;s rest</source>
        <translation>Uma noite de descanso</translation>
    </message>
    <message>
        <source>Added to each d6</source>
        <translation>Somado a cada d6</translation>
    </message>
    <message>
        <source>Harsh surroundings</source>
        <translation>Ambiente hostil</translation>
    </message>
    <message>
        <source>Halves what is regained</source>
        <translation>Recupera só a metade</translation>
    </message>
    <message>
        <source>Sick or poisoned</source>
        <translation>Doente ou envenenado</translation>
    </message>
    <message>
        <source>Nothing is regained</source>
        <translation>Nada é recuperado</translation>
    </message>
    <message>
        <source>Type the dice in this order, or leave a field empty to have them rolled.</source>
        <translation>Digite os dados nesta ordem, ou deixe um campo vazio para o Alea rolar.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descansar</translation>
    </message>
    <message>
        <source>Refill fate points</source>
        <translation>Repor pontos de destino</translation>
    </message>
    <message>
        <source>For a new evening of play. A rest does not refill them.</source>
        <translation>Para uma nova sessão. O descanso não os repõe.</translation>
    </message>
    <message>
        <source>rolled</source>
        <extracomment>In an empty field for dice: they will be rolled.</extracomment>
        <translation>o Alea rola</translation>
    </message>
    <message>
        <source>Dice of %1</source>
        <translation>Dados de %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::ResultCard</name>
    <message>
        <source>Show this chart</source>
        <translation>Mostrar este gráfico</translation>
    </message>
    <message>
        <source>Fold this chart away</source>
        <translation>Recolher este gráfico</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Como tabela</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A button with the choices of how to draw a chart.</extracomment>
        <translation>Exibir</translation>
    </message>
</context>
<context>
    <name>alea::gui::ResultsPanel</name>
    <message>
        <source>Close this explanation</source>
        <translation>Fechar esta explicação</translation>
    </message>
</context>
<context>
    <name>alea::gui::RollSection</name>
    <message>
        <source>Roll</source>
        <extracomment>A button. It reads &quot;Judge&quot; once the player has typed dice, and gives their verdict.</extracomment>
        <translation>Rolar</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Avaliar</translation>
    </message>
    <message>
        <source>Routine: %1</source>
        <translation>Rotina: %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Opponent&apos;s dice</source>
        <translation>Dados do oponente</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Rotina</translation>
    </message>
    <message>
        <source>Pass without rolling</source>
        <translation>Passar sem rolar</translation>
    </message>
    <message>
        <source>Your dice, such as %1</source>
        <extracomment>An example of what to type.</extracomment>
        <translation>Seus dados, como %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::RosterRow</name>
    <message>
        <source>Untick a hero who is not at the table</source>
        <translation>Desmarque um herói que não está na mesa</translation>
    </message>
    <message>
        <source>Open this hero&apos;s sheet</source>
        <translation>Abrir a ficha deste herói</translation>
    </message>
    <message>
        <source>Derived values</source>
        <translation>Valores derivados</translation>
    </message>
    <message>
        <source>%1 is at the table</source>
        <translation>%1 está na mesa</translation>
    </message>
</context>
<context>
    <name>alea::gui::RouletteTab</name>
    <message>
        <source>Game</source>
        <extracomment>The roulette with bids, as against &quot;Just spin&quot;.</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Just spin</source>
        <translation>Só girar</translation>
    </message>
    <message>
        <source>Kind of wheel</source>
        <translation>Tipo de roleta</translation>
    </message>
    <message>
        <source>Spin length</source>
        <translation>Duração do giro</translation>
    </message>
    <message>
        <source>No motion</source>
        <translation>Sem animação</translation>
    </message>
    <message>
        <source>Short</source>
        <extracomment>The length of a spin.</extracomment>
        <translation>Curto</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>The length of a spin.</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Long</source>
        <extracomment>The length of a spin.</extracomment>
        <translation>Longo</translation>
    </message>
    <message>
        <source>Wheel. Press Space to spin it.</source>
        <translation>Roleta. Tecle Espaço para girar.</translation>
    </message>
</context>
<context>
    <name>alea::gui::SecondStart</name>
    <message>
        <source>Alea is already running, but does not answer. Close it, then start Alea again.</source>
        <translation>O Alea já está aberto, mas não responde. Feche-o e abra o Alea de novo.</translation>
    </message>
</context>
<context>
    <name>alea::gui::SetupBar</name>
    <message>
        <source>“%1” is saved already. Replace it?</source>
        <translation>“%1” já existe. Substituir?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Delete the saved “%1”?</source>
        <translation>Excluir “%1” das fórmulas salvas?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>Saved</source>
        <extracomment>Opens the menu of saved formulas.</extracomment>
        <translation>Salvos</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>alea::gui::SheetPainter</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>alea::gui::SheetTab</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Desfazer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Refazer: %1</translation>
    </message>
    <message>
        <source>Delete “%1”? You can undo this until you close Alea.</source>
        <translation>Excluir “%1”? Você pode desfazer isso até fechar o Alea.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>&amp;New hero</source>
        <translation>&amp;Novo herói</translation>
    </message>
    <message>
        <source>&amp;Rename hero</source>
        <translation>Ren&amp;omear herói</translation>
    </message>
    <message>
        <source>D&amp;uplicate hero</source>
        <translation>D&amp;uplicar herói</translation>
    </message>
    <message>
        <source>&amp;Export hero…</source>
        <translation>Expor&amp;tar herói…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Sa&amp;lvar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Delete hero…</source>
        <translation>E&amp;xcluir herói…</translation>
    </message>
    <message>
        <source>Print the table of &amp;odds too</source>
        <translation>Imprimir também a &amp;tabela de chances</translation>
    </message>
    <message>
        <source>&amp;Find on the sheet</source>
        <translation>&amp;Buscar na ficha</translation>
    </message>
    <message>
        <source>Edit &amp;hero</source>
        <translation>Editar &amp;herói</translation>
    </message>
    <message>
        <source>Change &amp;life points</source>
        <translation>Mudar pontos de &amp;vida</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Mesa</translation>
    </message>
    <message>
        <source>Delete hero</source>
        <translation>Excluir herói</translation>
    </message>
    <message>
        <source>Attac&amp;k</source>
        <translation>Ata&amp;car</translation>
    </message>
    <message>
        <source>Defe&amp;nd</source>
        <translation>Defe&amp;nder</translation>
    </message>
    <message>
        <source>Take a h&amp;it</source>
        <translation>Sofrer um &amp;golpe</translation>
    </message>
    <message>
        <source>An&amp;other hero…</source>
        <translation>&amp;Outro herói…</translation>
    </message>
    <message>
        <source>Res&amp;t…</source>
        <translation>De&amp;scanso…</translation>
    </message>
</context>
<context>
    <name>alea::gui::SpinOptions</name>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Winners at once</source>
        <translation>Sorteados por giro</translation>
    </message>
    <message>
        <source>Remove winners automatically</source>
        <translation>Tirar os sorteados automaticamente</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Bold</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Vivas</translation>
    </message>
    <message>
        <source>Pastel</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Arco-íris</translation>
    </message>
    <message>
        <source>Earth</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Night</source>
        <extracomment>A set of colours for the wheel.</extracomment>
        <translation>Noite</translation>
    </message>
    <message>
        <source>Stage (F11)</source>
        <translation>Palco (F11)</translation>
    </message>
    <message>
        <source>The colour behind the wheel in full screen. A stream can key it out.</source>
        <translation>A cor atrás da roleta em tela cheia. Numa live, ela pode ser removida com chroma key.</translation>
    </message>
    <message>
        <source>As the window</source>
        <translation>Como a janela</translation>
    </message>
    <message>
        <source>Green screen</source>
        <translation>Fundo verde</translation>
    </message>
    <message>
        <source>Blue screen</source>
        <translation>Fundo azul</translation>
    </message>
    <message>
        <source>Magenta screen</source>
        <translation>Fundo magenta</translation>
    </message>
</context>
<context>
    <name>alea::gui::SplitCard</name>
    <message>
        <source>How much of each talent goes to AT? The rest goes to PA.</source>
        <translation>Quanto de cada talento vai para AT? O resto vai para PA.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>alea::gui::StrikePanel</name>
    <message>
        <source>against</source>
        <translation>contra</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Lower the modifier</source>
        <translation>Diminuir o modificador</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>Raise the modifier</source>
        <translation>Aumentar o modificador</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Circunstâncias</translation>
    </message>
    <message>
        <source>Points for Forceful Blow</source>
        <translation>Pontos para Golpe Poderoso</translation>
    </message>
    <message>
        <source>Feint</source>
        <translation>Finta</translation>
    </message>
    <message>
        <source>Points for Feint</source>
        <translation>Pontos para Finta</translation>
    </message>
    <message>
        <source>The target&apos;s defence, for the advice; 0 for none</source>
        <translation>A defesa do alvo, para o conselho; 0 se não tiver</translation>
    </message>
    <message>
        <source>The target&apos;s protection, for the advice</source>
        <translation>A proteção do alvo, para o conselho</translation>
    </message>
    <message>
        <source>The odds of each way to roll</source>
        <translation>As chances de cada opção</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>No target</source>
        <translation>Sem alvo</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>Marks the manoeuvre or defence with the best odds. Keep it short.</extracomment>
        <translation>melhor</translation>
    </message>
    <message>
        <source>What to roll</source>
        <translation>O que rolar</translation>
    </message>
    <message>
        <source>Forceful</source>
        <translation>Poderoso</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Take a hit</source>
        <translation>Sofrer um golpe</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is &quot;AT 14 against defence 4, RS 1&quot;, for the attack after the one that was just rolled.</extracomment>
        <translation>Depois: %1</translation>
    </message>
</context>
<context>
    <name>alea::gui::StrikeVerdictView</name>
    <message>
        <source>Spend a fate point (Ctrl+Enter)</source>
        <translation>Gastar um ponto de destino (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Type what your dice show and press Enter, or leave the field empty to have them rolled.</source>
        <translation>Digite o que seus dados mostram e tecle Enter, ou deixe o campo vazio para o Alea rolar.</translation>
    </message>
    <message>
        <source>Fate point</source>
        <translation>Ponto de destino</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>alea::gui::SubjectSection</name>
    <message>
        <source>Free check</source>
        <translation>Teste livre</translation>
    </message>
    <message>
        <source>First attribute</source>
        <translation>Primeiro atributo</translation>
    </message>
    <message>
        <source>Second attribute</source>
        <translation>Segundo atributo</translation>
    </message>
    <message>
        <source>Third attribute</source>
        <translation>Terceiro atributo</translation>
    </message>
    <message>
        <source>Talent value</source>
        <translation>Valor do talento</translation>
    </message>
    <message>
        <source>Open attributes</source>
        <translation>Atributos livres</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificador</translation>
    </message>
    <message>
        <source>Lower the modifier</source>
        <translation>Diminuir o modificador</translation>
    </message>
    <message>
        <source>Raise the modifier</source>
        <translation>Aumentar o modificador</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Kind of check</source>
        <translation>Tipo de teste</translation>
    </message>
    <message>
        <source>Specialisation, shifts and traits</source>
        <translation>Especialização, ajustes por atributo e traços</translation>
    </message>
    <message>
        <source>+ makes it stronger</source>
        <extracomment>Beside the modifier of a bad trait (Schlechte Eigenschaft).</extracomment>
        <translation>+ o fortalece</translation>
    </message>
    <message>
        <source>Single</source>
        <extracomment>Kinds of check. Cumulative is the Sammelprobe of DSA 5, Long its counterpart in 4.1.</extracomment>
        <translation>Simples</translation>
    </message>
    <message>
        <source>Cumulative</source>
        <translation>Cumulativo</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longo</translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>Resistido</translation>
    </message>
</context>
<context>
    <name>alea::gui::SweepPage</name>
    <message>
        <source>Sweep</source>
        <extracomment>The page on which a name in a formula takes each value of a range.</extracomment>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Primeiro valor</translation>
    </message>
    <message>
        <source>to</source>
        <extracomment>As in &quot;n from 1 to 12&quot;.</extracomment>
        <translation>a</translation>
    </message>
    <message>
        <source>Last value</source>
        <translation>Último valor</translation>
    </message>
    <message>
        <source>What the curves show</source>
        <translation>O que as curvas mostram</translation>
    </message>
    <message>
        <source>Write a name for any number in a formula, and see the odds at each of its values: d20+7 &gt;= ac, or in brackets within dice, (n)d10cs&gt;=8.</source>
        <translation>Escreva um nome no lugar de um número da fórmula e veja as chances para cada valor dele: d20+7 &gt;= ca ou, dentro dos dados, entre parênteses: (n)d10cs&gt;=8.</translation>
    </message>
    <message>
        <source>Show an example</source>
        <translation>Mostrar um exemplo</translation>
    </message>
    <message>
        <source>The curves appear once a formula holds a name.</source>
        <translation>As curvas aparecem quando uma fórmula tiver um nome.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>%1 from</source>
        <extracomment>As in &quot;n from 1 to 12&quot;.</extracomment>
        <translation>%1 de</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Chance of the target</source>
        <translation>Chance do alvo</translation>
    </message>
</context>
<context>
    <name>alea::gui::TableFight</name>
    <message>
        <source>Each hero&apos;s chance alone against each foe</source>
        <translation>Chance de cada herói sozinho contra cada inimigo</translation>
    </message>
    <message>
        <source>never ends</source>
        <translation>sem fim</translation>
    </message>
    <message>
        <source>As they are now, with the weapon in hand and no manoeuvre. A dash stands where one is down, has too many life points, or holds a weapon with a “?”.</source>
        <translation>Como estão agora, com a arma em mãos e sem manobra. Um traço indica que alguém caiu, tem pontos de vida demais ou empunha uma arma com “?”.</translation>
    </message>
</context>
<context>
    <name>alea::gui::TablePage</name>
    <message>
        <source>‹ Sheet</source>
        <translation>‹ Ficha</translation>
    </message>
    <message>
        <source>Back to the character sheet</source>
        <translation>Voltar à ficha</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Rest for all</source>
        <translation>Descanso para todos</translation>
    </message>
    <message>
        <source>A night&apos;s regeneration, and fresh fate points</source>
        <translation>A recuperação de uma noite e novos pontos de destino</translation>
    </message>
    <message>
        <source>Page of the table</source>
        <translation>Página da mesa</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Heróis</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Luta</translation>
    </message>
</context>
<context>
    <name>alea::gui::TalentForm</name>
    <message>
        <source>Add a talent or spell</source>
        <translation>Adicionar talento ou magia</translation>
    </message>
    <message>
        <source>Edit talent</source>
        <translation>Editar talento</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>An attribute that is picked at each check.</extracomment>
        <translation>livre</translation>
    </message>
    <message>
        <source>A talent needs a name.</source>
        <translation>O talento precisa de um nome.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talento</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Magia</translation>
    </message>
    <message>
        <source>Liturgy</source>
        <translation>Liturgia</translation>
    </message>
    <message>
        <source>Combat talent</source>
        <translation>Talento de combate</translation>
    </message>
    <message>
        <source>Listed apart, and not rolled on three dice</source>
        <translation>Listado à parte; não é rolado com três dados</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>First attribute</source>
        <translation>Primeiro atributo</translation>
    </message>
    <message>
        <source>Second attribute</source>
        <translation>Segundo atributo</translation>
    </message>
    <message>
        <source>Third attribute</source>
        <translation>Terceiro atributo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Talent value</source>
        <translation>Valor do talento</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Does not count</source>
        <translation>Não conta</translation>
    </message>
    <message>
        <source>Counts if the game master says so</source>
        <translation>Conta se o mestre decidir</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>BE times</source>
        <translation>BE vezes</translation>
    </message>
    <message>
        <source>Factor of the encumbrance</source>
        <translation>Fator da carga</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>mais</translation>
    </message>
    <message>
        <source>Number added to the encumbrance</source>
        <translation>Número somado à carga</translation>
    </message>
    <message>
        <source>Specialisations</source>
        <translation>Especializações</translation>
    </message>
    <message>
        <source>Trees; Ice</source>
        <translation>Árvores; Gelo</translation>
    </message>
    <message>
        <source>Put a semicolon between two specialisations</source>
        <translation>Separe as especializações com ponto e vírgula</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>0 has it asked at the first casting</source>
        <translation>Com 0, o Alea pergunta na primeira conjuração</translation>
    </message>
    <message>
        <source>Resisted by</source>
        <translation>Resistida por</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>nothing</source>
        <extracomment>No SK, ZK or MR counts against a spell.</extracomment>
        <translation>nada</translation>
    </message>
</context>
<context>
    <name>alea::gui::TeamsPage</name>
    <message>
        <source>Teams</source>
        <extracomment>How many teams there are to be.</extracomment>
        <translation>Times</translation>
    </message>
    <message>
        <source>Deal teams</source>
        <translation>Sortear times</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Everyone who is present is dealt into teams of equal size. Weights play no part.</source>
        <translation>Todos os presentes são divididos em times do mesmo tamanho. Os pesos não contam.</translation>
    </message>
</context>
<context>
    <name>alea::gui::TextPage</name>
    <message>
        <source>Entries as text</source>
        <translation>Itens como texto</translation>
    </message>
    <message>
        <source>Discard the text</source>
        <translation>Descartar o texto</translation>
    </message>
    <message>
        <source>One name a line, with a weight if you like: “Wolves, 3”. Cells from a spreadsheet and tables such as “1-3 Wolves” work too.</source>
        <translation>Um nome por linha, com peso se você quiser: “Lobos, 3”. Células de planilha e tabelas como “1-3 Lobos” também servem.</translation>
    </message>
</context>
<context>
    <name>alea::gui::TraitForm</name>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>A name that the rules know brings its effect</source>
        <translation>Um nome das regras traz o seu efeito</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>optional, such as Sight</source>
        <translation>opcional, como Visão</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>0 for a trait without levels</source>
        <translation>0 para um traço sem níveis</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Edit trait</source>
        <translation>Editar traço</translation>
    </message>
    <message>
        <source>Add a trait</source>
        <translation>Adicionar um traço</translation>
    </message>
    <message>
        <source>A trait needs a name.</source>
        <translation>Um traço precisa de um nome.</translation>
    </message>
</context>
<context>
    <name>alea::gui::VerdictSection</name>
    <message>
        <source>Type what your dice show and press Enter, or leave the field empty to have them rolled.</source>
        <translation>Digite o que seus dados mostram e tecle Enter, ou deixe o campo vazio para o Alea rolar.</translation>
    </message>
    <message>
        <source>The last casting is not paid yet.</source>
        <translation>A última conjuração ainda não foi paga.</translation>
    </message>
</context>
<context>
    <name>alea::gui::WaysView</name>
    <message>
        <source>1 way</source>
        <translation>1 maneira</translation>
    </message>
    <message>
        <source>%1 ways</source>
        <translation>%1 maneiras</translation>
    </message>
    <message>
        <source>The one way to roll %1</source>
        <translation>A única maneira de tirar %1</translation>
    </message>
    <message>
        <source>No way to roll %1</source>
        <translation>Não há como tirar %1</translation>
    </message>
    <message>
        <source>The %1 ways to roll %2</source>
        <extracomment>%2 is &quot;10&quot; or &quot;at least 10&quot;.</extracomment>
        <translation>%1 maneiras de tirar %2</translation>
    </message>
    <message>
        <source>in 1 order</source>
        <translation>em 1 ordem</translation>
    </message>
    <message>
        <source>in %1 orders</source>
        <translation>em %1 ordens</translation>
    </message>
    <message>
        <source>1 more way</source>
        <translation>mais 1 maneira</translation>
    </message>
    <message>
        <source>%1 more ways</source>
        <translation>mais %1 maneiras</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <extracomment>%1 is &quot;The 6 ways to roll 9&quot;, and %2 a bonus such as +2.</extracomment>
        <translation>%1, com %2</translation>
    </message>
</context>
<context>
    <name>alea::gui::WeaponCard</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Name: type to search the tables</source>
        <translation>Nome: digite para buscar nas tabelas</translation>
    </message>
    <message>
        <source>Wielded with</source>
        <translation>Usada com</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dano</translation>
    </message>
    <message>
        <source>What it adds to the attack</source>
        <translation>O que soma ao ataque</translation>
    </message>
    <message>
        <source>What it adds to the parry</source>
        <translation>O que soma ao aparar</translation>
    </message>
    <message>
        <source>What it adds to the initiative</source>
        <translation>O que soma à iniciativa</translation>
    </message>
    <message>
        <source>The weapon&apos;s own numbers. Alea adds the hero&apos;s. A threshold of 0 gives no bonus.</source>
        <translation>Os valores da própria arma. O Alea soma os do herói. Limiar 0 não dá bônus.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Gear needs a name.</source>
        <translation>Um item precisa de um nome.</translation>
    </message>
    <message>
        <source>Choose its technique.</source>
        <translation>Escolha com que técnica ela é usada.</translation>
    </message>
</context>
<context>
    <name>alea::gui::WheelChooser</name>
    <message>
        <source>Delete the wheel “%1” with its entries and history?</source>
        <translation>Excluir a roleta “%1” com seus itens e histórico?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Saved wheels</source>
        <translation>Roletas salvas</translation>
    </message>
    <message>
        <source>Name of the wheel</source>
        <translation>Nome da roleta</translation>
    </message>
    <message>
        <source>Wheels</source>
        <extracomment>A menu of things to do with saved wheels.</extracomment>
        <translation>Roletas</translation>
    </message>
    <message>
        <source>New wheel</source>
        <translation>Nova roleta</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Abrir lista…</translation>
    </message>
    <message>
        <source>Play these weights as the game</source>
        <translation>Usar estes pesos no jogo</translation>
    </message>
    <message>
        <source>Delete this wheel…</source>
        <translation>Excluir esta roleta…</translation>
    </message>
</context>
<context>
    <name>alea::gui::WheelView</name>
    <message>
        <source>The pointer is on %1.</source>
        <translation>O ponteiro está em %1.</translation>
    </message>
    <message>
        <source>The table lists all %1 entries with their chances.</source>
        <translation>A tabela lista todos os %1 itens com suas chances.</translation>
    </message>
    <message>
        <source>%1: its chance is hidden</source>
        <translation>%1: a chance está oculta</translation>
    </message>
    <message>
        <source>The chances of all %1 numbers are hidden.</source>
        <translation>As chances dos %1 números estão ocultas.</translation>
    </message>
</context>
<context>
    <name>alea::gui::WinnerCard</name>
    <message>
        <source>Entries on the wheel: %1 of %2.</source>
        <translation>Itens na roleta: %1 de %2.</translation>
    </message>
    <message>
        <source>Its chance was %1 (%2).</source>
        <translation>A chance era de %1 (%2).</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>A button that spins the wheel.</extracomment>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Remove the winner</source>
        <translation>Tirar o sorteado</translation>
    </message>
    <message>
        <source>Put winners back</source>
        <translation>Repor sorteados</translation>
    </message>
    <message>
        <source>%1 winners, in the order drawn.</source>
        <translation>%1 sorteados, na ordem em que saíram.</translation>
    </message>
    <message>
        <source>Remove the winners</source>
        <translation>Tirar os sorteados</translation>
    </message>
</context>
<context>
    <name>alea::gui::WorkBar</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Stopped before the answer was ready.</source>
        <translation>Interrompido antes de a resposta ficar pronta.</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Parar (Esc)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>Pick a talent.</source>
        <translation>Escolha um talento.</translation>
    </message>
    <message>
        <source>The opponent&apos;s dice: %1</source>
        <translation>Dados do oponente: %1</translation>
    </message>
    <message>
        <source>The rules allow no routine for this check.</source>
        <translation>As regras não permitem rotina neste teste.</translation>
    </message>
    <message>
        <source>There is nothing to re-roll now.</source>
        <translation>Não há nada para rerrolar agora.</translation>
    </message>
    <message>
        <source>This check is over. Start it again to go on.</source>
        <translation>Este teste acabou. Recomece para continuar.</translation>
    </message>
    <message>
        <source>There is nothing to pay now.</source>
        <translation>Não há nada a pagar agora.</translation>
    </message>
    <message>
        <source>The face of the d6</source>
        <translation>A face do d6</translation>
    </message>
</context>
<context>
    <name>combat</name>
    <message>
        <source>“%1” is no formula for damage. Write it like 1d6+4: up to %2 dice of one kind with up to %3 sides, and up to %4 more or less.</source>
        <translation>“%1” não é uma fórmula de dano. Escreva como 1d6+4: até %2 dados iguais de até %3 lados, e até %4 a mais ou a menos.</translation>
    </message>
    <message>
        <source>%1 plays by the Basic rules, which have no combat.</source>
        <translation>%1 usa as regras básicas, que não têm combate.</translation>
    </message>
    <message>
        <source>%1 fights by %2 and %3 by %4. Both need the same rules.</source>
        <translation>%1 luta por %2 e %3 por %4. Os dois precisam das mesmas regras.</translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation>%1 está fora de combate.</translation>
    </message>
    <message>
        <source>%1 has no life points yet.</source>
        <translation>%1 ainda não tem pontos de vida.</translation>
    </message>
    <message>
        <source>The attack cannot be tried: its value falls below 1.</source>
        <translation>Não dá para tentar o ataque: o valor cai abaixo de 1.</translation>
    </message>
    <message>
        <source>The defence cannot be tried: its value falls below 1.</source>
        <translation>Não dá para tentar a defesa: o valor cai abaixo de 1.</translation>
    </message>
    <message>
        <source>%1 can do that no more in this round. Go on to the next one.</source>
        <translation>%1 não pode mais fazer isso nesta rodada. Passe para a próxima.</translation>
    </message>
    <message>
        <source>A shot or throw is dodged or met with a shield, and never parried.</source>
        <translation>Contra disparo ou arremesso só valem esquiva ou escudo, nunca aparar.</translation>
    </message>
    <message>
        <source>Dodging in melee needs the ability Ausweichen I.</source>
        <translation>Esquivar no corpo a corpo exige a habilidade Ausweichen I.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n dice too many.</source>
        <comment>That is %n die too many.</comment>
        <translation>
            <numerusform>Há %n dado a mais.</numerusform>
            <numerusform>Há %n dados a mais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forceful Blow</source>
        <translation>Golpe Poderoso</translation>
    </message>
    <message>
        <source>Precise Thrust</source>
        <translation>Estocada Precisa</translation>
    </message>
    <message>
        <source>Precise Shot</source>
        <translation>Tiro Preciso</translation>
    </message>
    <message>
        <source>Feint</source>
        <translation>Finta</translation>
    </message>
    <message>
        <source>%1 cannot use %2: the fighter or the weapon lacks it.</source>
        <translation>%1 não pode usar %2: o lutador ou a arma não permite.</translation>
    </message>
    <message>
        <source>%1 knows %2 only up to level %3.</source>
        <translation>%1 conhece %2 só até o nível %3.</translation>
    </message>
    <message>
        <source>An attack takes only one manoeuvre.</source>
        <translation>Um ataque só admite uma manobra.</translation>
    </message>
    <message>
        <source>%1 can announce at most %2 points: the lower of the talent value and AT.</source>
        <translation>%1 pode anunciar no máximo %2 pontos: o menor entre o valor do talento e AT.</translation>
    </message>
    <message>
        <source>A duel in DSA 4.1 is worked out without manoeuvres.</source>
        <translation>Em DSA 4.1, o duelo é calculado sem manobras.</translation>
    </message>
    <message>
        <source>%1 has %2 life points, and a duel is worked out for up to %3.</source>
        <translation>%1 tem %2 pontos de vida, e um duelo é calculado para até %3.</translation>
    </message>
    <message>
        <source>This duel has %1 states of life points and wounds, and a duel is worked out for up to %2.</source>
        <translation>Este duelo tem %1 estados de pontos de vida e ferimentos, e o cálculo vai até %2.</translation>
    </message>
    <message>
        <source>The duel was not worked out to its end.</source>
        <translation>O duelo não foi calculado até o fim.</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Desarmado</translation>
    </message>
    <message>
        <source>The numbers of “%1” are not known.</source>
        <translation>Os valores de “%1” são desconhecidos.</translation>
    </message>
    <message>
        <source>%1 is %2, but its shares of AT and PA add up to %3.</source>
        <translation>%1 vale %2, mas as partes de AT e PA somam %3.</translation>
    </message>
    <message>
        <source>A foe needs a name.</source>
        <translation>Um inimigo precisa de um nome.</translation>
    </message>
    <message>
        <source>A fight holds up to %1 foes.</source>
        <translation>Uma luta comporta até %1 inimigos.</translation>
    </message>
    <message>
        <source>“%1” is wielded with “%2”, which the hero lacks.</source>
        <translation>“%1” usa “%2”, que o herói não tem.</translation>
    </message>
    <message>
        <source>The initiative</source>
        <translation>A iniciativa</translation>
    </message>
    <message>
        <source>The last damage is not applied yet. Apply it, or press Esc to drop it.</source>
        <translation>O último dano ainda não foi aplicado. Aplique-o, ou tecle Esc para descartá-lo.</translation>
    </message>
    <message>
        <source>%1 has no defence.</source>
        <translation>%1 não tem defesa.</translation>
    </message>
    <message>
        <source>Type the damage before armour, such as 9 or 1d6+4.</source>
        <translation>Digite o dano antes da armadura, como 9 ou 1d6+4.</translation>
    </message>
</context>
<context>
    <name>dice</name>
    <message>
        <source>The number of dice</source>
        <translation>O número de dados</translation>
    </message>
    <message>
        <source>The number of sides</source>
        <translation>O número de lados</translation>
    </message>
    <message>
        <source>The bonus</source>
        <translation>O bônus</translation>
    </message>
    <message>
        <source>The number of rolls</source>
        <translation>O número de lançamentos</translation>
    </message>
    <message>
        <source>The limit on explosions</source>
        <translation>O limite de explosões</translation>
    </message>
    <message>
        <source>A total of %1 cannot be rolled, so the target moved to the lowest possible, %2.</source>
        <translation>Não dá para tirar um total de %1, então o alvo passou para o menor possível, %2.</translation>
    </message>
    <message>
        <source>A total of %1 cannot be rolled, so the target moved to the highest possible, %2.</source>
        <translation>Não dá para tirar um total de %1, então o alvo passou para o maior possível, %2.</translation>
    </message>
    <message>
        <source>The formula is empty. Try 2d6+3.</source>
        <translation>A fórmula está vazia. Experimente 2d6+3.</translation>
    </message>
    <message>
        <source>The formula ends where a number or dice should follow.</source>
        <translation>A fórmula termina onde deveria vir um número ou dados.</translation>
    </message>
    <message>
        <source>A number or dice should stand here, not “%1”.</source>
        <translation>Aqui deveria haver um número ou dados, não “%1”.</translation>
    </message>
    <message>
        <source>An operator such as + or * is missing before “%1”.</source>
        <translation>Falta um operador, como + ou *, antes de “%1”.</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>“%1” não cabe aqui.</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>Falta “%1” aqui.</translation>
    </message>
    <message>
        <source>A whole number is missing here.</source>
        <translation>Falta um número inteiro aqui.</translation>
    </message>
    <message>
        <source>Only whole numbers are allowed. Divide instead, as in 3d6*3/2.</source>
        <translation>Só valem números inteiros. Use uma divisão, como em 3d6*3/2.</translation>
    </message>
    <message>
        <source>The formula holds a control character or a byte that is not UTF-8 text.</source>
        <translation>A fórmula contém um caractere de controle ou um byte que não é texto UTF-8.</translation>
    </message>
    <message>
        <source>This label has no closing “]”.</source>
        <translation>Falta o “]” que fecha este rótulo.</translation>
    </message>
    <message>
        <source>The name “%1” is unknown.</source>
        <translation>O nome “%1” é desconhecido.</translation>
    </message>
    <message>
        <source>“%1” is not the parameter of a sweep, so a plain number must stand here.</source>
        <translation>“%1” não é o parâmetro de uma varredura, então aqui deve vir um número simples.</translation>
    </message>
    <message>
        <source>“let” needs a name made of letters, as in let r = d20 in r + r.</source>
        <translation>“let” precisa de um nome feito de letras, como em let r = d20 in r + r.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own and cannot be a name.</source>
        <translation>“%1” tem significado próprio e não pode ser um nome.</translation>
    </message>
    <message>
        <source>Here “%1” must stand in brackets.</source>
        <translation>Aqui “%1” deve ficar entre parênteses.</translation>
    </message>
    <message>
        <source>Comparisons do not chain. Join them with “and”.</source>
        <translation>Comparações não podem ser encadeadas. Junte-as com “and”.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” takes %n values.</source>
        <comment>“%1” takes one value.</comment>
        <translation>
            <numerusform>“%1” recebe %n valor.</numerusform>
            <numerusform>“%1” recebe %n valores.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” takes two or more values. To keep one die of a pool, write 2d20kh1 or 2d20kl1.</source>
        <translation>“%1” recebe dois ou mais valores. Para manter um dado entre vários, escreva 2d20kh1 ou 2d20kl1.</translation>
    </message>
    <message>
        <source>“%1” rounds only a division that is the last step inside it, as in %1((a+b)/c).</source>
        <translation>“%1” só arredonda uma divisão que seja o último passo dentro dele, como em %1((a+b)/c).</translation>
    </message>
    <message>
        <source>A die needs at least one side.</source>
        <translation>Um dado precisa de pelo menos um lado.</translation>
    </message>
    <message>
        <source>A range of faces must ascend, as in d{0..9}.</source>
        <translation>Um intervalo de faces deve ser crescente, como em d{0..9}.</translation>
    </message>
    <message>
        <source>The modifier “%1” is not supported.</source>
        <translation>O modificador “%1” não é aceito.</translation>
    </message>
    <message>
        <source>An operator such as + is missing before these dice. To drop dice, “d” must touch them, as in 4d6d1.</source>
        <translation>Falta um operador, como +, antes destes dados. Para descartar dados, o “d” deve vir colado a eles, como em 4d6d1.</translation>
    </message>
    <message>
        <source>To multiply, write *. To explode, “x” must touch its dice, as in 2d6x.</source>
        <translation>Para multiplicar, escreva *. Para explodir, o “x” deve vir colado aos dados, como em 2d6x.</translation>
    </message>
    <message>
        <source>The number of dice to keep or drop cannot be negative.</source>
        <translation>O número de dados a manter ou descartar não pode ser negativo.</translation>
    </message>
    <message>
        <source>“%1” needs a condition that touches it, as in %1&gt;=5 or %1=1.</source>
        <translation>“%1” precisa de uma condição colada a ele, como em %1&gt;=5 ou %1=1.</translation>
    </message>
    <message>
        <source>A term can count successes once and failures once.</source>
        <translation>Um termo pode contar sucessos uma vez e falhas uma vez.</translation>
    </message>
    <message>
        <source>Failures are subtracted from a count of successes, and this term has no such count.</source>
        <translation>As falhas são subtraídas de uma contagem de sucessos, e este termo não tem essa contagem.</translation>
    </message>
    <message>
        <source>Every face would be re-rolled, so the re-rolling would never end.</source>
        <translation>Todas as faces seriam rerroladas, e a rerrolagem nunca terminaria.</translation>
    </message>
    <message>
        <source>Every face would explode. At least one face must not.</source>
        <translation>Todas as faces explodiriam. Pelo menos uma não pode explodir.</translation>
    </message>
    <message>
        <source>No face of this die meets the condition, so it never explodes. To multiply, write *.</source>
        <translation>Nenhuma face deste dado cumpre a condição, então ele nunca explode. Para multiplicar, escreva *.</translation>
    </message>
    <message>
        <source>No single die can meet this condition. To compare the total, put spaces around the comparison, as in 3d6 &gt;= 10.</source>
        <translation>Nenhum dado sozinho pode cumprir esta condição. Para comparar o total, ponha espaços em volta da comparação, como em 3d6 &gt;= 10.</translation>
    </message>
    <message>
        <source>A group of one formula has only one total to keep or count. For its dice, leave out the braces, as in 4d6kh3.</source>
        <translation>Um grupo de uma só fórmula tem apenas um total para manter ou contar. Para agir sobre os dados, tire as chaves, como em 4d6kh3.</translation>
    </message>
    <message>
        <source>A group can only keep, drop or count. Put “%1” on the dice inside it.</source>
        <translation>Um grupo só pode manter, descartar ou contar. Ponha “%1” nos dados dentro dele.</translation>
    </message>
    <message>
        <source>A term can have only one explosion, and “%1” is a second.</source>
        <translation>Um termo só pode ter uma explosão, e “%1” é a segunda.</translation>
    </message>
    <message>
        <source>“%1” between two keeps or drops is not supported.</source>
        <translation>“%1” não é aceito entre duas operações de manter ou descartar.</translation>
    </message>
    <message>
        <source>“%1” is not supported in a term that adds dice with “%2” and then keeps or drops. It does work with !!.</source>
        <translation>“%1” não é aceito em um termo que acrescenta dados com “%2” e depois mantém ou descarta. Com !! funciona.</translation>
    </message>
    <message>
        <source>This count can be negative (%1). Guard it with max(0, …).</source>
        <translation>Esta quantidade pode ser negativa (%1). Proteja-a com max(0, …).</translation>
    </message>
    <message>
        <source>This can be 0, and a division by zero has no result.</source>
        <translation>Isto pode dar 0, e uma divisão por zero não tem resultado.</translation>
    </message>
    <message>
        <source>A value here is too large: it does not fit in 64 bits.</source>
        <translation>Um valor aqui é grande demais: não cabe em 64 bits.</translation>
    </message>
    <message>
        <source>The formula is longer than the limit of %1 characters.</source>
        <translation>A fórmula passa do limite de %1 caracteres.</translation>
    </message>
    <message>
        <source>The formula is nested deeper than the limit of %1 levels.</source>
        <translation>A fórmula passa do limite de %1 níveis de aninhamento.</translation>
    </message>
    <message>
        <source>This term has more dice than the limit of %1.</source>
        <translation>Este termo passa do limite de %1 dados.</translation>
    </message>
    <message>
        <source>This can have more outcomes than the limit of %1.</source>
        <translation>Isto pode passar do limite de %1 resultados possíveis.</translation>
    </message>
    <message>
        <source>The exact odds would need more memory than the limit of 1 GB. Try fewer or smaller dice.</source>
        <translation>As chances exatas exigiriam mais memória que o limite de 1 GB. Tente menos dados ou dados menores.</translation>
    </message>
    <message>
        <source>The exact odds would take more work than the limit of about 20 seconds. Try fewer or smaller dice.</source>
        <translation>As chances exatas exigiriam mais cálculo que o limite de cerca de 20 segundos. Tente menos dados ou dados menores.</translation>
    </message>
    <message>
        <source>Rolling this takes more steps than the limit of %1.</source>
        <translation>Rolar isto passa do limite de %1 etapas.</translation>
    </message>
    <message>
        <source>The calculation was stopped.</source>
        <translation>O cálculo foi interrompido.</translation>
    </message>
    <message>
        <source>3W20 adds the three dice. For a DSA check, use the character sheet.</source>
        <translation>3W20 soma os três dados. Para um teste de DSA, use a ficha de personagem.</translation>
    </message>
    <message>
        <source>“x%1” makes the dice explode on %1. To multiply, write *%1.</source>
        <translation>“x%1” faz os dados explodirem no %1. Para multiplicar, escreva *%1.</translation>
    </message>
    <message>
        <source>d%1 is one die with %1 sides. Only d66 is read as digits.</source>
        <translation>d%1 é um dado de %1 lados. Só o d66 é lido como dígitos.</translation>
    </message>
    <message>
        <source>“%1” drops everything that it rolls, so it is always 0.</source>
        <translation>“%1” descarta tudo o que rola, então sempre dá 0.</translation>
    </message>
    <message>
        <source>The Roll20 dialect would read this as: %1.</source>
        <translation>O dialeto do Roll20 leria isto como: %1.</translation>
    </message>
    <message>
        <source>The standard dialect would read this as: %1.</source>
        <translation>O dialeto padrão leria isto como: %1.</translation>
    </message>
    <message>
        <source>The Roll20 dialect would refuse this: %1</source>
        <translation>O dialeto do Roll20 recusaria isto: %1</translation>
    </message>
    <message>
        <source>The standard dialect would refuse this: %1</source>
        <translation>O dialeto padrão recusaria isto: %1</translation>
    </message>
    <message>
        <source>This could be the re-roll&apos;s condition or a comparison of the total. For the first, leave out the space, as in 2d6ro&lt;=2. For the second, add brackets, as in (2d6ro) &lt;= 2.</source>
        <translation>Isto pode ser a condição da rerrolagem ou uma comparação do total. Para a primeira, tire o espaço, como em 2d6ro&lt;=2. Para a segunda, use parênteses, como em (2d6ro) &lt;= 2.</translation>
    </message>
    <message>
        <source>There is not enough memory left, since all formulas share it. Remove a large one, or try fewer or smaller dice.</source>
        <translation>Não sobra memória, pois todas as fórmulas a dividem. Remova uma grande ou tente menos dados ou dados menores.</translation>
    </message>
    <message>
        <source>A fixed number must stand here, and “%1” is rolled. To compare two totals, put spaces around the comparison.</source>
        <translation>Aqui é preciso um número fixo, e “%1” é rolado. Para comparar dois totais, ponha espaços em volta da comparação.</translation>
    </message>
    <message>
        <source>A group of one formula has only one total to keep. To keep among different dice, list each, as in {d6, d6, d8}kh2.</source>
        <translation>Um grupo de uma só fórmula tem um único total para manter. Para escolher entre dados diferentes, liste cada um, como em {d6, d6, d8}kh2.</translation>
    </message>
    <message>
        <source>This group has only one total to count. To compare that total, use round brackets and spaces, as in (1d20+1d4) &gt;= 15.</source>
        <translation>Este grupo tem um único total para contar. Para comparar esse total, use parênteses e espaços, como em (1d20+1d4) &gt;= 15.</translation>
    </message>
    <message>
        <source>Brackets can take one “ro” or “rr”, which re-rolls their total. Put “%1” on the dice inside them.</source>
        <translation>Parênteses aceitam um “ro” ou “rr”, que rerrola o total deles. Ponha “%1” nos dados lá dentro.</translation>
    </message>
    <message>
        <source>Every total would be re-rolled, so the re-rolling would never end.</source>
        <translation>Todo total seria rerrolado, e isso nunca terminaria.</translation>
    </message>
    <message>
        <source>“%1” cannot be an explosion&apos;s condition. Use =, &lt; or &gt;, as in 1d6!&gt;1. To compare the total, put a space before it.</source>
        <translation>“%1” não pode ser a condição de uma explosão. Use =, &lt; ou &gt;, como em 1d6!&gt;1. Para comparar o total, ponha um espaço antes.</translation>
    </message>
    <message>
        <source>A cap on re-rolls or explosions must be from 0 to %1.</source>
        <translation>Um teto de rerrolagens ou explosões deve ir de 0 a %1.</translation>
    </message>
    <message>
        <source>“%1” is not supported before “%2”, which has a cap.</source>
        <translation>“%1” não é aceito antes de “%2”, que tem um teto.</translation>
    </message>
    <message>
        <source>Square brackets hold only a label, as in 2d6[fire]. In Alea, write %1 here.</source>
        <translation>Colchetes só levam um rótulo, como em 2d6[fogo]. No Alea, escreva %1 aqui.</translation>
    </message>
    <message>
        <source>A label starts with a letter and holds no dice, as in 2d6[fire]. To add a value, write + and round brackets, as in 2d6 + (1d4).</source>
        <translation>Um rótulo começa com uma letra e não tem dados, como em 2d6[fogo]. Para somar um valor, use + e parênteses, como em 2d6 + (1d4).</translation>
    </message>
    <message>
        <source>A number or dice should stand here. A label follows its value, as in 2d6[fire].</source>
        <translation>Aqui deveria haver um número ou dados. O rótulo vem depois do valor, como em 2d6[fogo].</translation>
    </message>
    <message>
        <source>The sides of the die should stand here, as in 2d6[fire] or 2d{1,2,2}.</source>
        <translation>Aqui deveriam estar os lados do dado, como em 2d6[fogo] ou 2d{1,2,2}.</translation>
    </message>
    <message>
        <source>This looks like an AnyDice program, which is not a formula.</source>
        <translation>Isto parece um programa do AnyDice, que não é uma fórmula.</translation>
    </message>
    <message>
        <source>This looks like an AnyDice program. As a formula in the standard dialect, write %1.</source>
        <translation>Isto parece um programa do AnyDice. Como fórmula no dialeto padrão, escreva %1.</translation>
    </message>
    <message>
        <source>“%1” holds more than words, so it cannot be left out. Put a label in square brackets, as in 2d6[fire] + 3, or a comment after #.</source>
        <translation>“%1” tem mais do que palavras, então não pode ser ignorado. Ponha um rótulo entre colchetes, como em 2d6[fogo] + 3, ou um comentário depois de #.</translation>
    </message>
    <message>
        <source>“#” starts a comment, which would leave out all the dice. To add up several rolls, write repeat(6, 4d6kh3).</source>
        <translation>“#” inicia um comentário, que deixaria todos os dados de fora. Para somar vários lançamentos, escreva repeat(6, 4d6kh3).</translation>
    </message>
    <message>
        <source>%1 The Roll20 dialect can read this, as: %2.</source>
        <translation>%1 O dialeto Roll20 consegue ler isto, como: %2.</translation>
    </message>
    <message>
        <source>%1 The standard dialect can read this, as: %2.</source>
        <translation>%1 O dialeto padrão consegue ler isto, como: %2.</translation>
    </message>
    <message>
        <source>“%1” is not part of the formula, and is ignored.</source>
        <translation>“%1” não faz parte da fórmula e foi ignorado.</translation>
    </message>
    <message>
        <source>“%1” is read as a modifier of the dice. If it is only a remark, put # before it.</source>
        <translation>“%1” é lido como modificador dos dados. Se for só uma observação, ponha # antes.</translation>
    </message>
    <message>
        <source>In “%1”, the %2 caps how often this happens in the whole term, as in Foundry VTT. To compare the total, put spaces around the comparison.</source>
        <translation>Em “%1”, o %2 limita quantas vezes isso acontece no termo todo, como no Foundry VTT. Para comparar o total, ponha espaços em volta da comparação.</translation>
    </message>
    <message>
        <source>Each / rounds down at once, while other tools keep the fraction. To round only once, divide last, as in (a+b)/2 or a*3/2.</source>
        <translation>Cada / arredonda para baixo na hora, enquanto outros programas mantêm a fração. Para arredondar só uma vez, divida por último, como em (a+b)/2 ou a*3/2.</translation>
    </message>
    <message>
        <source>The count comes first, so this adds up %2 as often as %1 shows. To roll %1 several times, write repeat(%2, %1).</source>
        <translation>A quantidade vem primeiro, então isto soma %2 tantas vezes quanto sair em %1. Para rolar %1 várias vezes, escreva repeat(%2, %1).</translation>
    </message>
    <message>
        <source>To drop the lowest or the highest die, write dl1 or dh1 in place of “-%1”, as in 4d6dl1.</source>
        <translation>Para descartar o menor ou o maior dado, escreva dl1 ou dh1 no lugar de “-%1”, como em 4d6dl1.</translation>
    </message>
    <message>
        <source>“and” and “or” join conditions, and a total that is never 0 counts as yes. To set two rolls side by side, compare them as two formulas.</source>
        <translation>“and” e “or” ligam condições, e um total que nunca é 0 vale como sim. Para ver duas rolagens lado a lado, compare-as como duas fórmulas.</translation>
    </message>
</context>
<context>
    <name>dsa</name>
    <message>
        <source>An attribute</source>
        <translation>Um atributo</translation>
    </message>
    <message>
        <source>The talent value</source>
        <translation>O valor do talento</translation>
    </message>
    <message>
        <source>The modifier</source>
        <translation>O modificador</translation>
    </message>
    <message>
        <source>A shift</source>
        <translation>Um ajuste</translation>
    </message>
    <message>
        <source>The penalty</source>
        <translation>A penalidade</translation>
    </message>
    <message>
        <source>A die&apos;s face</source>
        <translation>A face de um dado</translation>
    </message>
    <message>
        <source>The number of tries</source>
        <translation>O número de tentativas</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>A meta</translation>
    </message>
    <message>
        <source>The points</source>
        <translation>O total de pontos</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>A mudança</translation>
    </message>
    <message>
        <source>The maximum</source>
        <translation>O máximo</translation>
    </message>
    <message>
        <source>The Basic rules have no modifier.</source>
        <translation>As regras básicas não têm modificador.</translation>
    </message>
    <message>
        <source>The Basic rules have no specialisations.</source>
        <translation>As regras básicas não têm especializações.</translation>
    </message>
    <message>
        <source>The Basic rules have no trait “clumsy”.</source>
        <translation>As regras básicas não têm o traço “desastrado”.</translation>
    </message>
    <message>
        <source>The Basic rules have no cumulative checks.</source>
        <translation>As regras básicas não têm testes cumulativos.</translation>
    </message>
    <message>
        <source>Only DSA 5 shifts single attributes.</source>
        <translation>Só o DSA 5 ajusta atributos individuais.</translation>
    </message>
    <message>
        <source>Only DSA 5 has the trait “aptitude”.</source>
        <translation>Só o DSA 5 tem o traço “aptidão”.</translation>
    </message>
    <message>
        <source>Only DSA 5 has the trait “incompetent”.</source>
        <translation>Só o DSA 5 tem o traço “incompetente”.</translation>
    </message>
    <message>
        <source>Only DSA 4.1 has the trait “fixed matrix”.</source>
        <translation>Só o DSA 4.1 tem o traço “matriz fixa”.</translation>
    </message>
    <message>
        <source>A talent cannot have both “aptitude” and “incompetent”.</source>
        <translation>Um talento não pode ter “aptidão” e “incompetente” ao mesmo tempo.</translation>
    </message>
    <message>
        <source>The check cannot be tried: an attribute falls to %1, and must be at least 1.</source>
        <translation>O teste não pode ser tentado: um atributo cai para %1, e o mínimo é 1.</translation>
    </message>
    <message>
        <source>The check cannot be tried: conditions incapacitate the hero.</source>
        <translation>O teste não pode ser tentado: as condições incapacitam o herói.</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n faces, not %1.</source>
        <comment>This takes %n face, not %1.</comment>
        <translation>
            <numerusform>Informe %n face, não %1.</numerusform>
            <numerusform>Informe %n faces, não %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rules allow no such re-roll now.</source>
        <translation>As regras não permitem essa rerrolagem agora.</translation>
    </message>
    <message>
        <source>A fate point raises the QS only once, after a pass, and up to 6.</source>
        <translation>Um ponto de destino só eleva o QS uma vez, após um sucesso, e até 6.</translation>
    </message>
    <message>
        <source>A %1 is confirmed by a second die: give both faces.</source>
        <translation>Um %1 é confirmado por um segundo dado: informe as duas faces.</translation>
    </message>
    <message>
        <source>A %1 needs no second die here.</source>
        <translation>Aqui um %1 não precisa de segundo dado.</translation>
    </message>
    <message>
        <source>A combat talent is not rolled on three dice.</source>
        <translation>Um talento de combate não é rolado com três dados.</translation>
    </message>
    <message>
        <source>Pick the attributes that this check leaves open.</source>
        <translation>Escolha os atributos que este teste deixa livres.</translation>
    </message>
    <message>
        <source>not learned</source>
        <translation>não aprendido</translation>
    </message>
    <message>
        <source>Heroes of different rule sets cannot make a check together.</source>
        <translation>Heróis de regras diferentes não podem fazer um teste juntos.</translation>
    </message>
    <message>
        <source>There is no fate point left.</source>
        <translation>Não resta nenhum ponto de destino.</translation>
    </message>
    <message>
        <source>Enter the cost first.</source>
        <translation>Informe o custo primeiro.</translation>
    </message>
    <message>
        <source>Too few astral points: this costs %1, and the hero has %2.</source>
        <translation>Faltam pontos astrais: o custo é %1, e o herói tem %2.</translation>
    </message>
    <message>
        <source>Too few karma points: this costs %1, and the hero has %2.</source>
        <translation>Faltam pontos de carma: o custo é %1, e o herói tem %2.</translation>
    </message>
    <message>
        <source>Enter the hero&apos;s astral points first.</source>
        <translation>Informe primeiro os pontos astrais do herói.</translation>
    </message>
    <message>
        <source>Enter the hero&apos;s karma points first.</source>
        <translation>Informe primeiro os pontos de carma do herói.</translation>
    </message>
    <message>
        <source>The target&apos;s resistance</source>
        <translation>Resistência do alvo</translation>
    </message>
    <message>
        <source>All modifiers together</source>
        <translation>A soma dos modificadores</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>O custo</translation>
    </message>
    <message>
        <source>The check cannot be tried: Confusion III bars spells, liturgies and knowledge talents.</source>
        <translation>O teste não pode ser tentado: Confusão III impede magias, liturgias e talentos de conhecimento.</translation>
    </message>
    <message>
        <source>This is paid for already.</source>
        <translation>Isto já foi pago.</translation>
    </message>
    <message>
        <source>This check is on no spell or liturgy of the hero.</source>
        <translation>Este teste não é de uma magia ou liturgia do herói.</translation>
    </message>
    <message>
        <source>Type dice with + or − in front, such as +1d6 or −2d6+4.</source>
        <translation>Digite os dados com + ou − na frente, como +1d6 ou −2d6+4.</translation>
    </message>
    <message>
        <source>This takes up to %1 dice, with up to %2 sides.</source>
        <translation>Aqui cabem até %1 dados, com até %2 lados.</translation>
    </message>
    <message>
        <source>The portrait was left out: it is damaged or too large.</source>
        <translation>O retrato ficou de fora: está danificado ou é grande demais.</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 deve ser de %2 a %3, não %4.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, não “%4”.</translation>
    </message>
</context>
<context>
    <name>entries</name>
    <message>
        <source>The value</source>
        <translation>O valor</translation>
    </message>
    <message>
        <source>The amount</source>
        <translation>A quantidade</translation>
    </message>
    <message>
        <source>The whole purse holds less than that.</source>
        <translation>Não há tanto dinheiro na bolsa.</translation>
    </message>
</context>
<context>
    <name>facts</name>
    <message>
        <source>Adventure points</source>
        <translation>Pontos de aventura</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>This is not a hero file. Alea reads its own .alea files, Optolith&apos;s JSON export and Helden-Software&apos;s XML export.</source>
        <translation>Este não é um arquivo de herói. O Alea lê seus próprios arquivos .alea, o JSON exportado pelo Optolith e o XML exportado pelo Helden-Software.</translation>
    </message>
    <message>
        <source>This is a zip archive, such as Helden-Software&apos;s .hld file. In Helden-Software, export the hero as XML instead.</source>
        <translation>Este é um arquivo zip, como o .hld do Helden-Software. No Helden-Software, exporte o herói como XML.</translation>
    </message>
    <message>
        <source>This is the XML that Helden-Software writes for plugins. In Helden-Software, export the hero as XML instead.</source>
        <translation>Este é o XML que o Helden-Software gera para plugins. No Helden-Software, use a exportação do herói como XML.</translation>
    </message>
    <message>
        <source>This is an actor of Foundry VTT. Export the hero from Optolith as JSON instead.</source>
        <translation>Este é um ator do Foundry VTT. Em vez disso, exporte o herói do Optolith como JSON.</translation>
    </message>
    <message>
        <source>This is a PDF. Export the hero from Optolith as JSON, or from Helden-Software as XML, instead.</source>
        <translation>Este é um PDF. Em vez disso, exporte o herói do Optolith como JSON ou do Helden-Software como XML.</translation>
    </message>
    <message>
        <source>An Optolith older than 1.1 wrote this file. Open the hero in a newer Optolith and export it again.</source>
        <translation>Este arquivo é de um Optolith anterior ao 1.1. Abra o herói em um Optolith mais novo e exporte-o de novo.</translation>
    </message>
    <message>
        <source>The file is not valid XML at line %1.</source>
        <translation>O arquivo tem XML inválido na linha %1.</translation>
    </message>
    <message>
        <source>This file of Helden-Software holds no hero.</source>
        <translation>Este arquivo do Helden-Software não contém nenhum herói.</translation>
    </message>
    <message>
        <source>Two talents have the id “%1”.</source>
        <translation>Dois talentos têm o id “%1”.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n talents</source>
        <comment>%n talent</comment>
        <translation>
            <numerusform>%n talento</numerusform>
            <numerusform>%n talentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n combat talents</source>
        <comment>%n combat talent</comment>
        <translation>
            <numerusform>%n talento de combate</numerusform>
            <numerusform>%n talentos de combate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spells</source>
        <comment>%n spell</comment>
        <translation>
            <numerusform>%n magia</numerusform>
            <numerusform>%n magias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n liturgies</source>
        <comment>%n liturgy</comment>
        <translation>
            <numerusform>%n liturgia</numerusform>
            <numerusform>%n liturgias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n specialisations</source>
        <comment>%n specialisation</comment>
        <translation>
            <numerusform>%n especialização</numerusform>
            <numerusform>%n especializações</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n traits</source>
        <comment>%n trait</comment>
        <translation>
            <numerusform>%n traço</numerusform>
            <numerusform>%n traços</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n life points</source>
        <comment>%n life point</comment>
        <translation>
            <numerusform>%n ponto de vida</numerusform>
            <numerusform>%n pontos de vida</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fate points</source>
        <comment>%n fate point</comment>
        <translation>
            <numerusform>%n ponto de destino</numerusform>
            <numerusform>%n pontos de destino</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (value %2) is unknown: name it and pick its attributes.</source>
        <translation>O Alea não conhece %1 (valor %2): dê um nome e escolha os atributos.</translation>
    </message>
    <message>
        <source>%1 leaves an attribute open: pick it at the check.</source>
        <translation>%1 deixa um atributo livre: escolha-o na hora do teste.</translation>
    </message>
    <message>
        <source>Enter the armour&apos;s encumbrance, or the odds read too high.</source>
        <translation>Informe a carga da armadura, ou as chances ficarão altas demais.</translation>
    </message>
    <message>
        <source>Enter the maximum of life points, which the file lacks.</source>
        <translation>Informe o máximo de pontos de vida, que falta no arquivo.</translation>
    </message>
    <message>
        <source>Enter the maximum of astral points, which the file lacks.</source>
        <translation>Informe o máximo de pontos astrais, que falta no arquivo.</translation>
    </message>
    <message>
        <source>Enter the maximum of karma points, which the file lacks.</source>
        <translation>Informe o máximo de pontos de carma, que falta no arquivo.</translation>
    </message>
    <message>
        <source>%1 is %2 in the file, which Alea does not allow. It came in as %3.</source>
        <translation>%1: o arquivo traz %2, o que o Alea não permite. O valor entrou como %3.</translation>
    </message>
    <message>
        <source>%1 has the encumbrance rule “%2”, which Alea does not know. Encumbrance counts for it only when ticked.</source>
        <translation>%1 tem a regra de carga “%2”, que o Alea não conhece. A carga só conta quando estiver marcada.</translation>
    </message>
    <message>
        <source>The specialisation “%1” was left out: it names no talent or spell of the hero.</source>
        <translation>A especialização “%1” ficou de fora: não indica nenhum talento ou magia do herói.</translation>
    </message>
    <message>
        <source>The trait “%1” was left out: it is for “%2”, which is no talent or spell of the hero.</source>
        <translation>O traço “%1” ficou de fora: é para “%2”, que não é talento nem magia do herói.</translation>
    </message>
    <message>
        <source>%1 has both aptitude and incompetence, which the rules forbid. It came in with neither.</source>
        <translation>%1 tem aptidão e incompetência, o que as regras proíbem. Entrou sem nenhuma das duas.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>New: %1, value %2</source>
        <translation>Novo: %1, valor %2</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Novo: %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Removido: %1</translation>
    </message>
    <message>
        <source>Points, conditions, the log or other details changed.</source>
        <translation>Pontos, condições, o registro ou outros detalhes mudaram.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>The rule set is now the file&apos;s.</source>
        <translation>As regras agora são as do arquivo.</translation>
    </message>
    <message>
        <source>Life points</source>
        <translation>Pontos de vida</translation>
    </message>
    <message>
        <source>Astral points</source>
        <translation>Pontos astrais</translation>
    </message>
    <message>
        <source>Karma points</source>
        <translation>Pontos de carma</translation>
    </message>
    <message>
        <source>Fate points</source>
        <translation>Pontos de destino</translation>
    </message>
    <message>
        <source>Clumsy</source>
        <translation>Desastrado</translation>
    </message>
    <message>
        <source>Wild magic</source>
        <translation>Magia selvagem</translation>
    </message>
    <message>
        <source>Fixed matrix</source>
        <translation>Matriz fixa</translation>
    </message>
    <message>
        <source>Aptitude</source>
        <translation>Aptidão</translation>
    </message>
    <message>
        <source>Incompetent</source>
        <translation>Incompetente</translation>
    </message>
    <message>
        <source>Specialisation “%1”</source>
        <translation>Especialização “%1”</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This is a hero of The Dark Aid. Enter the hero in Optolith and export it as JSON, or make a new hero in Alea.</source>
        <translation>Este é um herói do The Dark Aid. Monte-o no Optolith e exporte como JSON, ou crie um novo herói no Alea.</translation>
    </message>
    <message>
        <source>This is Optolith&apos;s own store of all heroes. In Optolith, export each hero as JSON instead.</source>
        <translation>Este é o arquivo interno do Optolith com todos os heróis. No Optolith, exporte cada herói como JSON.</translation>
    </message>
    <message numerus="yes">
        <source>%n rituals</source>
        <comment>%n ritual</comment>
        <translation>
            <numerusform>%n ritual</numerusform>
            <numerusform>%n rituais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n advantages</source>
        <comment>%n advantage</comment>
        <translation>
            <numerusform>%n vantagem</numerusform>
            <numerusform>%n vantagens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n disadvantages</source>
        <comment>%n disadvantage</comment>
        <translation>
            <numerusform>%n desvantagem</numerusform>
            <numerusform>%n desvantagens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n special abilities</source>
        <comment>%n special ability</comment>
        <translation>
            <numerusform>%n habilidade especial</numerusform>
            <numerusform>%n habilidades especiais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cantrips</source>
        <comment>%n cantrip</comment>
        <translation>
            <numerusform>%n truque</numerusform>
            <numerusform>%n truques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blessings</source>
        <comment>%n blessing</comment>
        <translation>
            <numerusform>%n bênção</numerusform>
            <numerusform>%n bênçãos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n languages</source>
        <comment>%n language</comment>
        <translation>
            <numerusform>%n idioma</numerusform>
            <numerusform>%n idiomas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n items</source>
        <comment>%n item</comment>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n itens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n astral points</source>
        <comment>%n astral point</comment>
        <translation>
            <numerusform>%n ponto astral</numerusform>
            <numerusform>%n pontos astrais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n karma points</source>
        <comment>%n karma point</comment>
        <translation>
            <numerusform>%n ponto de carma</numerusform>
            <numerusform>%n pontos de carma</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is “%2” in the file, which Alea cannot use. That value was left out.</source>
        <translation>%1 é “%2” no arquivo, o que o Alea não consegue usar. Esse valor ficou de fora.</translation>
    </message>
    <message>
        <source>Alea has no name for %1. Edit it on the sheet to give it one.</source>
        <translation>O Alea não tem um nome para %1. Edite na ficha para dar um.</translation>
    </message>
    <message>
        <source>Alea does not know “%1”, and lists it among the advantages.</source>
        <translation>O Alea não conhece “%1” e o lista entre as vantagens.</translation>
    </message>
    <message>
        <source>Alea does not know the grade of “%1”. Enter its modifier and cost.</source>
        <translation>O Alea não sabe o grau de “%1”. Digite o modificador e o custo.</translation>
    </message>
    <message>
        <source>“%1” does not fit into the purse, and is listed with the gear.</source>
        <translation>“%1” não cabe na bolsa e aparece no equipamento.</translation>
    </message>
    <message>
        <source>The portrait is no picture that Alea can read, and was left out.</source>
        <translation>O retrato não é uma imagem que o Alea consiga ler e ficou de fora.</translation>
    </message>
    <message>
        <source>The portrait is too large, and was left out.</source>
        <translation>O retrato é grande demais e ficou de fora.</translation>
    </message>
    <message>
        <source>The file does not say which armour is worn. Alea took “%1”; you can change that in the gear.</source>
        <translation>O arquivo não diz qual armadura está vestida. O Alea escolheu “%1”; você pode mudar isso em Itens.</translation>
    </message>
    <message>
        <source>Alea does not know “%1”, so INI leaves it out.</source>
        <translation>O Alea não conhece “%1”, então a INI não o inclui.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 (native)</source>
        <translation>%1 (nativo)</translation>
    </message>
    <message>
        <source>bought or lost</source>
        <translation>comprados ou perdidos</translation>
    </message>
    <message>
        <source>optional rule</source>
        <translation>regra opcional</translation>
    </message>
    <message>
        <source>race, training and bought</source>
        <translation>raça, formação e compra</translation>
    </message>
    <message>
        <source>encumbrance</source>
        <translation>carga</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>armadura</translation>
    </message>
    <message>
        <source>kept within its limits</source>
        <translation>mantido nos limites</translation>
    </message>
    <message>
        <source>your change</source>
        <translation>sua mudança</translation>
    </message>
    <message>
        <source>the rest, as you entered it</source>
        <translation>o resto, como você digitou</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Fôlego</translation>
    </message>
    <message>
        <source>Encumbrance</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Adventure points</source>
        <translation>Pontos de aventura</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinheiro</translation>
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
        <translation>Esse arquivo ou pasta não existe.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Isto é uma pasta ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>Permission is denied.</source>
        <translation>Permissão negada.</translation>
    </message>
    <message>
        <source>The disk is full or a size limit is reached.</source>
        <translation>O disco está cheio ou um limite de tamanho foi atingido.</translation>
    </message>
    <message>
        <source>The system reports: %1.</source>
        <translation>O sistema informa: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>O arquivo passa do limite de %1 MB.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>O arquivo passa do limite de %1 níveis de aninhamento.</translation>
    </message>
    <message>
        <source>The file is cut short: its end is missing.</source>
        <translation>O arquivo está cortado: falta o final.</translation>
    </message>
    <message>
        <source>The file is not valid JSON at line %1.</source>
        <translation>O arquivo tem JSON inválido na linha %1.</translation>
    </message>
    <message>
        <source>This is not a file of the format “%1”.</source>
        <translation>Este não é um arquivo do formato “%1”.</translation>
    </message>
    <message>
        <source>A newer Alea wrote this file (format version %1; this Alea reads up to %2). Update Alea to open it.</source>
        <translation>Este arquivo é de um Alea mais novo (formato versão %1; este Alea lê até a %2). Atualize o Alea para abri-lo.</translation>
    </message>
    <message>
        <source>The entry “%1” is missing.</source>
        <translation>Falta o campo “%1”.</translation>
    </message>
    <message>
        <source>The entry “%1” has a value that is not allowed.</source>
        <translation>O campo “%1” tem um valor não permitido.</translation>
    </message>
    <message>
        <source>The entry “%1”</source>
        <translation>O campo “%1”</translation>
    </message>
    <message>
        <source>The file&apos;s %1 text is cut or damaged.</source>
        <translation>O texto %1 do arquivo está cortado ou danificado.</translation>
    </message>
    <message>
        <source>Line %1 of the file has a byte that is not UTF-8 text.</source>
        <translation>A linha %1 do arquivo tem um byte que não é texto UTF-8.</translation>
    </message>
</context>
<context>
    <name>list</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>This is not plain text. Save the list as CSV or text, or copy its cells and paste them.</source>
        <translation>Isto não é texto simples. Salve a lista como CSV ou texto, ou copie e cole as células.</translation>
    </message>
    <message>
        <source>A list needs %1 to %2 entries, one a line. This one has %3.</source>
        <translation>Uma lista precisa de %1 a %2 itens, um por linha. Esta tem %3.</translation>
    </message>
    <message>
        <source>A wheel takes at most %1 entries.</source>
        <translation>Uma roleta aceita no máximo %1 itens.</translation>
    </message>
    <message>
        <source>“%1” has no weight, though other lines have one. Give a weight on every line or on none.</source>
        <translation>“%1” não tem peso, mas outras linhas têm. Dê peso a todas as linhas ou a nenhuma.</translation>
    </message>
    <message>
        <source>Each line of a table needs a face or a range and a name, such as “1-3 Wolves”.</source>
        <translation>Cada linha de uma tabela precisa de uma face ou um intervalo e de um nome, como “1-3 Lobos”.</translation>
    </message>
    <message>
        <source>The range from %1 to %2 runs backwards.</source>
        <translation>O intervalo de %1 a %2 está invertido.</translation>
    </message>
    <message>
        <source>The face %1 is already given on line %2.</source>
        <translation>A face %1 já aparece na linha %2.</translation>
    </message>
    <message>
        <source>No line gives the face %1.</source>
        <translation>Nenhuma linha traz a face %1.</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3, never %4.</source>
        <translation>%1 dá de %2 a %3, nunca %4.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, was read as a heading, not as an entry.</source>
        <translation>A linha %1, “%2”, foi lida como cabeçalho, não como item.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, was read as the sum of the weights, not as an entry.</source>
        <translation>A linha %1, “%2”, foi lida como a soma dos pesos, não como item.</translation>
    </message>
    <message>
        <source>A wheel takes at most %1 entries, from a list of at most %2 lines and %3 cells.</source>
        <translation>Uma roleta aceita até %1 itens, de uma lista com até %2 linhas e %3 células.</translation>
    </message>
    <message>
        <source>A list may have at most %1 MB.</source>
        <translation>Uma lista pode ter no máximo %1 MB.</translation>
    </message>
    <message>
        <source>This is JSON, not a list. Give one entry a line, or cells from a spreadsheet.</source>
        <translation>Isto é JSON, não uma lista. Use um item por linha, ou células de uma planilha.</translation>
    </message>
    <message>
        <source>This is source text, such as HTML, XML or a program. Give one entry a line, or cells from a spreadsheet.</source>
        <translation>Isto é código-fonte, como HTML, XML ou um programa. Use um item por linha, ou células de uma planilha.</translation>
    </message>
    <message>
        <source>“%1” is no weight. Write one such as 3, 0.5, 25% or 1/6.</source>
        <translation>“%1” não é um peso. Escreva algo como 3 ou 0,5 ou 25% ou 1/6.</translation>
    </message>
    <message>
        <source>“%1” has no %, though other lines have one. Give percentages on every line or on none.</source>
        <translation>“%1” não tem %, mas outras linhas têm. Use porcentagens em todas as linhas ou em nenhuma.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Write thousands without a separator, or a decimal with another number of digits.</source>
        <translation>“%1” pode ser milhar ou decimal. Escreva milhares sem separador, ou use outro número de casas decimais.</translation>
    </message>
    <message>
        <source>This weight cannot be kept exactly: as whole numbers, the weights would pass %1.</source>
        <translation>Este peso não cabe com exatidão: como números inteiros, os pesos passariam de %1.</translation>
    </message>
    <message>
        <source>This line has more cells than the header. Put a name that holds a comma in straight quotation marks.</source>
        <translation>Esta linha tem mais células que o cabeçalho. Ponha entre aspas retas um nome que tenha vírgula.</translation>
    </message>
    <message>
        <source>“%1” has an open end, so name the dice of this table, such as “2d6”.</source>
        <translation>“%1” é um intervalo aberto. Diga os dados desta tabela, como “2d6”.</translation>
    </message>
    <message>
        <source>The dice “%1”: %2</source>
        <translation>Os dados “%1”: %2</translation>
    </message>
    <message>
        <source>Several lines were read as headings, not as entries. The last is line %1, “%2”.</source>
        <translation>Várias linhas foram lidas como cabeçalhos, não como itens. A última é a linha %1, “%2”.</translation>
    </message>
    <message>
        <source>The table ends on line %1. What follows it was left out.</source>
        <translation>A tabela termina na linha %1. O que vem depois ficou de fora.</translation>
    </message>
    <message>
        <source>Numbers such as that in “%1” were read as part of the name, not as weights.</source>
        <translation>Números como o de “%1” foram lidos como parte do nome, não como pesos.</translation>
    </message>
    <message>
        <source>Several columns hold numbers. Column %1 was read as the weights.</source>
        <translation>Várias colunas têm números. A coluna %1 foi lida como os pesos.</translation>
    </message>
    <message>
        <source>The faces start at %1 and no dice are named, so each face has the same chance.</source>
        <translation>A tabela começa em %1 e não diz os dados, então cada face tem a mesma chance.</translation>
    </message>
    <message>
        <source>The faces start at %1 and no dice are named, so %2 was assumed.</source>
        <translation>A tabela começa em %1 e não diz os dados, então foi usado %2.</translation>
    </message>
    <message>
        <source>The percentages add up to %1%, so each was taken as a share of that.</source>
        <translation>As porcentagens somam %1%, então cada uma vale como parte desse total.</translation>
    </message>
    <message>
        <source>Numbers such as that in “%1” were read as weights.</source>
        <translation>Números como o de “%1” foram lidos como pesos.</translation>
    </message>
    <message>
        <source>The numbers %1 to %2 were taken to count the lines, not as weights.</source>
        <translation>Os números de %1 a %2 foram lidos como numeração, não como pesos.</translation>
    </message>
</context>
<context>
    <name>numbers</name>
    <message>
        <source>%1: enter a number from 0 to %2, with at most %3 decimals and no thousands separator.</source>
        <translation>%1: digite um número de 0 a %2, com no máximo %3 casas decimais e sem separador de milhar.</translation>
    </message>
    <message>
        <source>The modifier</source>
        <translation>O modificador</translation>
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
        <translation>O retrato ficou de fora: não é uma imagem JPEG ou PNG, ou está danificado.</translation>
    </message>
    <message>
        <source>The portrait was left out: it has more than %1 million pixels.</source>
        <translation>O retrato ficou de fora: tem mais de %1 milhões de pixels.</translation>
    </message>
</context>
<context>
    <name>program</name>
    <message>
        <source>In line %1, column %2: %3</source>
        <translation>Na linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>The program is not text in UTF-8.</source>
        <translation>O programa não é um texto em UTF-8.</translation>
    </message>
    <message>
        <source>This comment never ends. Close it with another \.</source>
        <translation>Este comentário nunca termina. Feche-o com outra \.</translation>
    </message>
    <message>
        <source>This text never ends. Close it with another &quot;.</source>
        <translation>Este texto nunca termina. Feche-o com outra &quot;.</translation>
    </message>
    <message>
        <source>“%1” should stand here.</source>
        <translation>Aqui deveria haver “%1”.</translation>
    </message>
    <message>
        <source>This “%1” is never closed.</source>
        <translation>Este “%1” nunca é fechado.</translation>
    </message>
    <message>
        <source>A number, dice, a variable, a sequence or a call should stand here.</source>
        <translation>Aqui deveria haver um número, dados, uma variável, uma sequência ou uma chamada.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here. A statement starts with output, function, if, loop, set or result, or with a variable and a colon.</source>
        <translation>“%1” não pode ficar aqui. Uma instrução começa com output, function, if, loop, set ou result, ou com uma variável e dois-pontos.</translation>
    </message>
    <message>
        <source>A variable in capitals, such as N, should stand here.</source>
        <translation>Aqui deveria haver uma variável em maiúsculas, como N.</translation>
    </message>
    <message>
        <source>A text in double quotes should stand here.</source>
        <translation>Aqui deveria haver um texto entre aspas duplas.</translation>
    </message>
    <message>
        <source>A parameter&apos;s type is n for a number, s for a sequence or d for dice.</source>
        <translation>O tipo de um parâmetro é n para um número, s para uma sequência ou d para dados.</translation>
    </message>
    <message>
        <source>A function&apos;s name is made of words in small letters other than “d”, and of parameters in capitals. Its body follows in { }.</source>
        <translation>O nome de uma função é feito de palavras em minúsculas, exceto “d”, e de parâmetros em maiúsculas. O corpo vem depois, em { }.</translation>
    </message>
    <message>
        <source>“%1” cannot stand inside a function.</source>
        <translation>“%1” não pode ficar dentro de uma função.</translation>
    </message>
    <message>
        <source>“result” can only stand inside a function. To show a value, write “output”.</source>
        <translation>“result” só pode ficar dentro de uma função. Para mostrar um valor, escreva “output”.</translation>
    </message>
    <message>
        <source>Nothing can follow a result in its block.</source>
        <translation>Nada pode vir depois de um result no mesmo bloco.</translation>
    </message>
    <message>
        <source>Alea does not run “legacy” formulas. Write it as formula &quot;…&quot; in table notation.</source>
        <translation>O Alea não executa fórmulas “legacy”. Escreva-a como formula &quot;…&quot; na notação de dados.</translation>
    </message>
    <message>
        <source>Write “%1” instead of “%2”.</source>
        <translation>Escreva “%1” em vez de “%2”.</translation>
    </message>
    <message>
        <source>To see its odds, write “output” before it: %1</source>
        <translation>Para ver as chances, escreva “output” antes: %1</translation>
    </message>
    <message>
        <source>“%1” is table notation. In a program, write %2</source>
        <translation>“%1” é notação de dados. Em um programa, escreva %2</translation>
    </message>
    <message>
        <source>A variable&apos;s name has only capitals and _, as in %1.</source>
        <translation>O nome de uma variável só tem maiúsculas e _, como em %1.</translation>
    </message>
    <message>
        <source>A variable is set with a colon, as in %1: 3</source>
        <translation>Uma variável é definida com dois-pontos, como em %1: 3</translation>
    </message>
    <message>
        <source>A comment stands between two backslashes: \ like this \</source>
        <translation>Um comentário fica entre duas barras invertidas: \ assim \</translation>
    </message>
    <message>
        <source>Programs know only whole numbers. For one and a half times X, write X * 3 / 2.</source>
        <translation>Programas só conhecem números inteiros. Para uma vez e meia X, escreva X * 3 / 2.</translation>
    </message>
    <message>
        <source>A number should stand here, not dice. To test a roll, pass it to a function&apos;s parameter of type n, as in ROLL:n.</source>
        <translation>Aqui deveria haver um número, não dados. Para testar uma rolagem, passe-a a um parâmetro do tipo n de uma função, como em ROLL:n.</translation>
    </message>
    <message>
        <source>The variable %1 has no value here.</source>
        <translation>A variável %1 não tem valor aqui.</translation>
    </message>
    <message>
        <source>There is no function [%1]. A function must be defined above its first use.</source>
        <translation>Não existe a função [%1]. Uma função precisa ser definida acima do primeiro uso.</translation>
    </message>
    <message>
        <source>There is no function [%1]. Did you mean [%2]?</source>
        <translation>Não existe a função [%1]. Você quis dizer [%2]?</translation>
    </message>
    <message>
        <source>A condition must be a number, not a sequence.</source>
        <translation>Uma condição precisa ser um número, não uma sequência.</translation>
    </message>
    <message>
        <source>A loop runs over a sequence, such as {1..6}.</source>
        <translation>Um laço percorre uma sequência, como {1..6}.</translation>
    </message>
    <message>
        <source>The ends of a range and the number of repeats cannot be dice.</source>
        <translation>As pontas de um intervalo e o número de repetições não podem ser dados.</translation>
    </message>
    <message>
        <source>A position before @ cannot be dice.</source>
        <translation>Uma posição antes de @ não pode ser um dado.</translation>
    </message>
    <message>
        <source>A number cannot be raised to a negative power.</source>
        <translation>Um número não pode ser elevado a uma potência negativa.</translation>
    </message>
    <message>
        <source>The settings are &quot;position order&quot;, &quot;maximum function depth&quot;, &quot;explode depth&quot;, &quot;formula dialect&quot; and &quot;formula depth&quot;.</source>
        <translation>As configurações são &quot;position order&quot;, &quot;maximum function depth&quot;, &quot;explode depth&quot;, &quot;formula dialect&quot; e &quot;formula depth&quot;.</translation>
    </message>
    <message>
        <source>This setting is &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>Esta configuração é &quot;%1&quot; ou &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>A depth must be a number of %1 or more.</source>
        <translation>Uma profundidade precisa ser um número a partir de %1.</translation>
    </message>
    <message>
        <source>This depth must be a number from %1 to %2.</source>
        <translation>Esta profundidade precisa ser um número de %1 a %2.</translation>
    </message>
    <message>
        <source>%1 cards cannot be drawn from a deck of %2.</source>
        <translation>Não dá para comprar %1 cartas de um baralho de %2.</translation>
    </message>
    <message>
        <source>Name each outcome once, as in &quot;0: miss, 1: hit&quot;.</source>
        <translation>Dê um nome a cada resultado uma vez, como em &quot;0: erro, 1: acerto&quot;.</translation>
    </message>
    <message>
        <source>In the formula “%1”: %2</source>
        <translation>Na fórmula “%1”: %2</translation>
    </message>
    <message>
        <source>A formula can take %1 only as a number or as plain dice, such as 3d6.</source>
        <translation>Uma fórmula só aceita %1 como número ou como dados simples, como 3d6.</translation>
    </message>
    <message>
        <source>The program is longer than the limit of %1 characters.</source>
        <translation>O programa é mais longo que o limite de %1 caracteres.</translation>
    </message>
    <message>
        <source>Brackets and blocks are nested deeper than the limit of %1 levels.</source>
        <translation>Parênteses e blocos estão aninhados além do limite de %1 níveis.</translation>
    </message>
    <message>
        <source>This sequence is longer than the limit of %1 items.</source>
        <translation>Esta sequência é mais longa que o limite de %1 itens.</translation>
    </message>
    <message>
        <source>This pool has more dice than the limit of %1.</source>
        <translation>Esta parada tem mais dados que o limite de %1.</translation>
    </message>
    <message>
        <source>The program has more outputs than the limit of %1.</source>
        <translation>O programa tem mais saídas que o limite de %1.</translation>
    </message>
    <message>
        <source>More calls are open at once than the limit of %1. Does this recursion ever end?</source>
        <translation>Há mais chamadas abertas ao mesmo tempo que o limite de %1. Esta recursão chega a terminar?</translation>
    </message>
    <message>
        <source>The open calls and their brackets take more room than the limit of %1 MB. Does this recursion ever end?</source>
        <translation>As chamadas abertas e seus parênteses ocupam mais que o limite de %1 MB. Esta recursão chega a terminar?</translation>
    </message>
    <message>
        <source>The program takes more work than the limit of about 20 seconds. Try fewer dice, a shorter loop or a lower depth.</source>
        <translation>O programa exige mais cálculo que o limite de cerca de 20 segundos. Tente menos dados, um laço mais curto ou uma profundidade menor.</translation>
    </message>
    <message>
        <source>The maximum function depth of %1 was reached, and deeper calls were left out. Raise it with: set &quot;maximum function depth&quot; to %2</source>
        <translation>A profundidade máxima de funções, %1, foi atingida, e as chamadas mais profundas ficaram de fora. Aumente-a com: set &quot;maximum function depth&quot; to %2</translation>
    </message>
    <message>
        <source>%1 is changed here. AnyDice wrongly carries that change over to the next roll, and so may answer otherwise. Alea starts each roll afresh.</source>
        <translation>%1 é alterada aqui. O AnyDice leva essa alteração por engano para a rolagem seguinte, e por isso pode responder diferente. O Alea começa cada rolagem do zero.</translation>
    </message>
    <message>
        <source>AnyDice wrongly computes “dice &lt;= sequence” as “&gt;”, and so answers otherwise.</source>
        <translation>O AnyDice calcula “dados &lt;= sequência” por engano como “&gt;”, e por isso responde diferente.</translation>
    </message>
    <message>
        <source>The sum of the N highest dice</source>
        <translation>A soma dos N maiores dados</translation>
    </message>
    <message>
        <source>The sum of the N lowest dice</source>
        <translation>A soma dos N menores dados</translation>
    </message>
    <message>
        <source>The sum of the N dice in the middle</source>
        <translation>A soma dos N dados do meio</translation>
    </message>
    <message>
        <source>The larger of the two</source>
        <translation>O maior dos dois</translation>
    </message>
    <message>
        <source>The smaller of the two</source>
        <translation>O menor dos dois</translation>
    </message>
    <message>
        <source>How many dice show one of the values</source>
        <translation>Quantos dados mostram um dos valores</translation>
    </message>
    <message>
        <source>The top value adds another roll, up to the explode depth</source>
        <translation>O valor máximo soma outra rolagem, até a profundidade de explosão</translation>
    </message>
    <message>
        <source>How many dice show the most common face</source>
        <translation>Quantos dados mostram a face mais comum</translation>
    </message>
    <message>
        <source>How many faces show at least N times</source>
        <translation>Quantas faces saem pelo menos N vezes</translation>
    </message>
    <message>
        <source>The length of the longest run of neighbouring values</source>
        <translation>O tamanho da maior série de valores vizinhos</translation>
    </message>
    <message>
        <source>The pairs that A wins, highest against highest, as in Risk</source>
        <translation>Os pares que A vence, maior contra maior, como no Risk</translation>
    </message>
    <message>
        <source>How many dice of A beat the highest of B</source>
        <translation>Quantos dados de A superam o maior de B</translation>
    </message>
    <message>
        <source>The highest die of A that no equal die of B cancels, or 0</source>
        <translation>O maior dado de A que nenhum igual de B anula, ou 0</translation>
    </message>
    <message>
        <source>A hand of N cards, drawn without putting any back</source>
        <translation>Uma mão de N cartas, compradas sem reposição</translation>
    </message>
    <message>
        <source>The number without its sign</source>
        <translation>O número sem o sinal</translation>
    </message>
    <message>
        <source>1 if a die shows N, else 0</source>
        <translation>1 se um dado mostra N, senão 0</translation>
    </message>
    <message>
        <source>The highest sum that the dice can show</source>
        <translation>A maior soma que os dados podem mostrar</translation>
    </message>
    <message>
        <source>The items in position order</source>
        <translation>Os itens na ordem das posições</translation>
    </message>
    <message>
        <source>The items from last to first</source>
        <translation>Os itens do último ao primeiro</translation>
    </message>
    <message>
        <source>The sum of the N highest dice of mixed pools</source>
        <translation>A soma dos N maiores dados de paradas mistas</translation>
    </message>
    <message>
        <source>The sum of the N lowest dice of mixed pools</source>
        <translation>A soma dos N menores dados de paradas mistas</translation>
    </message>
    <message>
        <source>This “%1” was never opened.</source>
        <translation>Este “%1” nunca foi aberto.</translation>
    </message>
    <message>
        <source>An operator, such as + or *, is missing before this.</source>
        <translation>Falta um operador, como + ou *, antes disto.</translation>
    </message>
    <message>
        <source>Write “named” before an output&apos;s name.</source>
        <translation>Escreva “named” antes do nome de uma saída.</translation>
    </message>
    <message>
        <source>Each value needs an “output” of its own, with no comma between them.</source>
        <translation>Cada valor precisa do seu próprio “output”, sem vírgula entre eles.</translation>
    </message>
    <message>
        <source>A function is called in square brackets, as in [%1].</source>
        <translation>Uma função é chamada entre colchetes, como em [%1].</translation>
    </message>
    <message>
        <source>Square brackets call a function. To group a calculation, write ( ).</source>
        <translation>Colchetes chamam uma função. Para agrupar uma conta, use ( ).</translation>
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
            <numerusform>%n dado de %1</numerusform>
            <numerusform>%n dados de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 dice with %2</source>
        <translation>%1 dados de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n sides</source>
        <comment>%n side</comment>
        <translation>
            <numerusform>%n lado</numerusform>
            <numerusform>%n lados</numerusform>
        </translation>
    </message>
    <message>
        <source>the Fate faces -1, 0 and 1</source>
        <translation>faces Fate -1, 0 e 1</translation>
    </message>
    <message>
        <source>tens and units from 1 to 6 (11 to 66)</source>
        <translation>dezenas e unidades de 1 a 6 (11 a 66)</translation>
    </message>
    <message>
        <source>the faces {%1}</source>
        <translation>faces {%1}</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 with weight %2</source>
        <translation>%1 com peso %2</translation>
    </message>
    <message>
        <source>the totals of {%1}</source>
        <translation>os totais de {%1}</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou menos</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mais de %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou mais</translation>
    </message>
    <message numerus="yes">
        <source>%1, keeping the highest %n</source>
        <comment>%1, keeping the highest</comment>
        <translation>
            <numerusform>%1, mantendo %n (o maior)</numerusform>
            <numerusform>%1, mantendo os %n maiores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, keeping the lowest %n</source>
        <comment>%1, keeping the lowest</comment>
        <translation>
            <numerusform>%1, mantendo %n (o menor)</numerusform>
            <numerusform>%1, mantendo os %n menores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, dropping the highest %n</source>
        <comment>%1, dropping the highest</comment>
        <translation>
            <numerusform>%1, descartando %n (o maior)</numerusform>
            <numerusform>%1, descartando os %n maiores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, dropping the lowest %n</source>
        <comment>%1, dropping the lowest</comment>
        <translation>
            <numerusform>%1, descartando %n (o menor)</numerusform>
            <numerusform>%1, descartando os %n menores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, exploding on %2 into further dice</source>
        <translation>%1, explodindo em novos dados ao tirar %2</translation>
    </message>
    <message>
        <source>%1, exploding on %2 and adding into the same die</source>
        <translation>%1, explodindo ao tirar %2 e somando no mesmo dado</translation>
    </message>
    <message>
        <source>%1, exploding once on %2</source>
        <translation>%1, explodindo uma vez ao tirar %2</translation>
    </message>
    <message>
        <source>%1, re-rolling %2 once</source>
        <translation>%1, rerrolando uma vez ao tirar %2</translation>
    </message>
    <message>
        <source>%1, re-rolling %2 until something else shows</source>
        <translation>%1, rerrolando enquanto der %2</translation>
    </message>
    <message>
        <source>%1, raising each to at least %2</source>
        <translation>%1, elevando cada um a pelo menos %2</translation>
    </message>
    <message>
        <source>%1, lowering each to at most %2</source>
        <translation>%1, reduzindo cada um a no máximo %2</translation>
    </message>
    <message>
        <source>%1, counting those that show %2</source>
        <translation>%1, contando os que mostram %2</translation>
    </message>
    <message>
        <source>%1, counting those that show %2 and subtracting those that show %3</source>
        <translation>%1, contando os que mostram %2 e subtraindo os que mostram %3</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>não %1</translation>
    </message>
    <message>
        <source>%1 equals %2</source>
        <translation>%1 é igual a %2</translation>
    </message>
    <message>
        <source>%1 differs from %2</source>
        <translation>%1 é diferente de %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 é menor que %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 é no máximo %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 é maior que %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 é pelo menos %2</translation>
    </message>
    <message>
        <source>1 if %1, otherwise 0</source>
        <translation>1 se %1, senão 0</translation>
    </message>
    <message>
        <source>%1 is not 0</source>
        <translation>%1 não é 0</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 mais %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 menos %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 vezes %2</translation>
    </message>
    <message>
        <source>%1 divided by %2 (rounded down)</source>
        <translation>%1 dividido por %2 (arredondado para baixo)</translation>
    </message>
    <message>
        <source>%1 divided by %2 (rounded up)</source>
        <translation>%1 dividido por %2 (arredondado para cima)</translation>
    </message>
    <message>
        <source>%1 divided by %2 (rounded to the nearest, halves up)</source>
        <translation>%1 dividido por %2 (arredondado para o mais próximo, metades para cima)</translation>
    </message>
    <message>
        <source>%1 divided by %2 (rounded towards zero)</source>
        <translation>%1 dividido por %2 (arredondado em direção a zero)</translation>
    </message>
    <message>
        <source>the negative of %1</source>
        <translation>oposto de %1</translation>
    </message>
    <message>
        <source>the absolute value of %1</source>
        <translation>valor absoluto de %1</translation>
    </message>
    <message>
        <source>the lowest of {%1}</source>
        <translation>mínimo de {%1}</translation>
    </message>
    <message>
        <source>the highest of {%1}</source>
        <translation>máximo de {%1}</translation>
    </message>
    <message>
        <source>if %1, then %2, otherwise %3</source>
        <translation>se %1, então %2, senão %3</translation>
    </message>
    <message numerus="yes">
        <source>the sum of %n separate rolls of %1</source>
        <comment>%n roll of %1</comment>
        <translation>
            <numerusform>%n lançamento de %1</numerusform>
            <numerusform>soma de %n lançamentos separados de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the sum of %1 separate rolls of %2</source>
        <translation>soma de %1 lançamentos separados de %2</translation>
    </message>
    <message>
        <source>with %1 as one roll of %2: %3</source>
        <translation>sendo %1 um só lançamento de %2: %3</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 lados</translation>
    </message>
    <message>
        <source>the top face</source>
        <translation>a face mais alta</translation>
    </message>
    <message numerus="yes">
        <source>%1 (at most %n times in all)</source>
        <comment>%1 (at most once in all)</comment>
        <translation>
            <numerusform>%1 (no máximo %n vez ao todo)</numerusform>
            <numerusform>%1 (no máximo %n vezes ao todo)</numerusform>
        </translation>
    </message>
    <message>
        <source>the total of %1</source>
        <translation>o total de %1</translation>
    </message>
    <message>
        <source>%1, adding %2 to each</source>
        <translation>%1, somando %2 a cada um</translation>
    </message>
</context>
<context>
    <name>roulette</name>
    <message>
        <source>The number of entries</source>
        <translation>O número de itens</translation>
    </message>
    <message>
        <source>The count of numbers in a game</source>
        <translation>A quantidade de números em um jogo</translation>
    </message>
    <message>
        <source>A weight</source>
        <translation>Um peso</translation>
    </message>
    <message>
        <source>A weight in a game</source>
        <translation>Um peso no jogo</translation>
    </message>
    <message>
        <source>At least one weight must be 1 or more, or nothing can be drawn.</source>
        <translation>Pelo menos um peso deve ser 1 ou mais; senão nada pode ser sorteado.</translation>
    </message>
    <message>
        <source>With %1 numbers, dist must be 1 to %1 digits from 0 to 9, not “%2”.</source>
        <translation>Com %1 números, dist deve ter de 1 a %1 dígitos de 0 a 9, não “%2”.</translation>
    </message>
    <message>
        <source>A bid</source>
        <translation>Uma aposta</translation>
    </message>
    <message>
        <source>%1 is already taken. Bid any other number from 0 to %2.</source>
        <translation>O %1 já foi escolhido. Aposte em outro número de 0 a %2.</translation>
    </message>
    <message>
        <source>The house has answered your bid of %1, so it stands. Spin the wheel.</source>
        <translation>A mesa já respondeu à sua aposta no %1, então ela está valendo. Gire a roleta.</translation>
    </message>
    <message>
        <source>Bid a number from 0 to %1 first.</source>
        <translation>Aposte primeiro em um número de 0 a %1.</translation>
    </message>
    <message>
        <source>A name must be one line of 1 to %1 characters.</source>
        <translation>Um nome deve ter uma só linha, de 1 a %1 caracteres.</translation>
    </message>
    <message>
        <source>“%1” is the last entry left. Put the others back to go on.</source>
        <translation>“%1” é o último item que resta. Reponha os outros para continuar.</translation>
    </message>
    <message>
        <source>Everyone has won. Put the winners back to go on.</source>
        <translation>Todos já saíram. Reponha os sorteados para continuar.</translation>
    </message>
    <message>
        <source>The text of this wheel is unfinished. Mend or discard it to spin.</source>
        <translation>O texto desta roleta está incompleto. Corrija ou descarte para girar.</translation>
    </message>
    <message>
        <source>%1 teams need at least %1 entries, and %2 are present.</source>
        <translation>%1 times precisam de pelo menos %1 itens, e há %2 presentes.</translation>
    </message>
    <message>
        <source>The number of teams</source>
        <translation>O número de times</translation>
    </message>
</context>
</TS>
