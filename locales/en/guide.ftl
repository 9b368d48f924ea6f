guide-title = How to play
guide-orders = Send secret orders.
guide-orders-text = Take two actions on the map: move, attack, fortify or scout. They are due on { $day } at { $time }, every { $weeks ->
        [one] week
       *[other] { $weeks } weeks
    }.
guide-orders-no-deadline = Take two actions on the map: move, attack, fortify or scout. The curator says by when.
guide-reveal = All orders happen at once.
guide-reveal-text = Empty land that only you enter is yours. Meet a rival or attack one, and you have a battle.
guide-battle = Fight at the club.
guide-battle-text = Play the game with your miniatures, and report the result here. The winner gets the land.
guide-income = Collect your income.
guide-income-text = Your land pays points into your bank each turn.
guide-income-armies = Your land pays points, which buy and repair units for your { $startingPoints }-point army.
guide-victory = Win
guide-victory-text = with { $toWin } locations, { $keys } revealed key { $keys ->
        [one] location
       *[other] locations
    }, the anomaly held for { $anomalyTurns } { $anomalyTurns ->
        [one] turn
       *[other] turns
    }, your secret objective, or as the last army left.
rules-in-full = The full rules
words-title = What the words mean
word-curator = Curator
meaning-curator = The person who runs the campaign: reveals the orders, settles disputes and ends each turn.
word-turn = Turn
meaning-turn = One round of orders, battles and income. It takes { $weeks } { $weeks ->
        [one] week
       *[other] weeks
    }.
word-location = Location
meaning-location = One piece of land. The number after its name is its number on the map. It pays its owner each turn, and sets the size of a battle for it.
word-base = Base
meaning-base = The location that you start with. If you lose it, you get no more income.
word-bank = Bank
meaning-bank = The points that you have to spend. You start with { $bank }.
word-city = City
meaning-city = Some neutral locations hide one. When you move there, you either negotiate, with the roll of a die, or assault it and fight its people, “the locals”. Another club member plays them.
word-key = Key location
meaning-key = It is marked with a key. Each turn its owner rolls a die, and on { $keyRoll } or more its secret is revealed. Only revealed ones count toward victory.
word-anomaly = Anomaly
meaning-anomaly = The prize in the middle of the map. A storm keeps everyone out until turn { $storm }.
word-objective = Secret objective
meaning-objective = Your own way to win, which the other players do not know. It is on your army's page.
word-hero = Hero
meaning-hero = Your army's commander, shown on the map. If you send no orders, your army fortifies where the hero stands.
word-roster = Roster
meaning-roster = The units that you pick from your army for one battle.
word-chart = Force chart
meaning-chart = How many HQ, Troops and other units a roster must and may have.
introduction-heading = From the curator
introduction-title = Introduction and cover picture
introduction-field = What players should know: the story, where you meet, how to reach you. It is shown on the Rules page. Write **bold** or *italic* like this.
cover-field = A cover picture, for the home page and the book
cover-alt = The campaign's cover picture
badge-title = The army's badge or photo
badge-field = A picture, which everyone will see beside the army's name
picture-upload = Upload the picture
picture-remove = Remove the picture
guide-sign-up = Say whether you are coming.
guide-sign-up-night = Club night is on { $day } at { $time }. The site pairs those who are coming, and tells you whom you play.
guide-sign-up-text = The site pairs those who are coming, and tells you whom you play.
guide-log = Play anyone, and log the game.
guide-log-text = Say here whom you played and who won. Your opponent confirms it.
guide-claim = Claim your land.
guide-claim-text = Once your win is confirmed, tap the map to take a location.
guide-influence = Gain influence.
guide-influence-text = Each game is played for a location, and changes influence there. Whoever has most owns it.
guide-score = Score points.
guide-end = The end.
guide-text = { $text }
word-claim = Claim
meaning-claim = The right to take one location on the map. You earn it in a game, and spend it in the same turn.
word-influence = Influence
meaning-influence = A number that each side has at each location. Whoever has most owns the location.
word-deed = Deed
meaning-deed = Something that you do away from the table, such as painting a unit, and that adds to your score.
word-card = Card
meaning-card = A bonus or a special rule. Each game's page lists the cards that apply to it.
