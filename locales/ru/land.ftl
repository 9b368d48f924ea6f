# What games earn, claims and influence.
outcome_result-won = Победа
outcome_result-drawn = Ничья
outcome_result-lost = Поражение
outcome-margin = с разницей в победных очках от { $count }
outcome-holds-at-most = против соперника, у которого локаций не больше { $count }
outcome-holds-more = против соперника, у которого больше локаций
reward-claims = { $count } { $count ->
    [one] захват
    [few] захвата
   *[many] захватов
    }
reward-influence = { $change } к влиянию
reward-bank = { $change } в банк
reward-score = { $change } к счёту
reward-nothing = ничего
reward-earned = Армия «{ $army }» получает: { $reward }.
ledger-earned = Награда за битву: { $place }.
next-land-claim = Заберите землю: у вас { $count } { $count ->
    [one] захват
    [few] захвата
   *[many] захватов
    }
land_claim-title = Захват локации
land_claim-left = осталось: { $count } { $count ->
    [one] захват
    [few] захвата
   *[many] захватов
    }
land_claim-help = Нажмите на подсвеченную локацию на карте или выберите её здесь
land_claim-button = Захватить
land_claim-roll = Бросить кубики
land_claim-none = У вас нет захватов. Их дают за игру, когда её итог подтверждён.
land_claim-nowhere = Сейчас нет локации, которую можно взять этим захватом.
land_claim-odds = нужно { $needed }+ на { $dice }D6
land_claim-needed = Нужно было выбросить в сумме { $needed } или больше.
land_claim-taken = Армия «{ $army }» захватила локацию { $place }.
land_claim-taken-from = Армия «{ $army }» захватила локацию { $place }. Прежний владелец: «{ $loser }».
land_claim-failed = Армии «{ $army }» не хватило броска, чтобы взять локацию { $place }.
land_claim-lapsed = Захват армии «{ $army }» не потрачен и сгорел.
land_claim-by-site = Захват остался непотраченным, поэтому сайт выбрал ближайшую локацию.
section-claims = Захваты
section-leftover-claims = Непотраченные захваты
summary-open-claims = Не потрачено захватов: { $count }. Ниже видно, что с ними будет, если завершить ход сейчас.
task-claims-to-roll = Остались непотраченные захваты, и для каждого нужен бросок
proposal-roll-claims = Сайт выберет для каждого ближайшую локацию и бросит кубики.
answer-roll-claims = Бросить за них
next-roll-claims = Бросьте за оставшиеся захваты
log-claims-rolled = Сайт бросил кубики за оставшиеся захваты.
rule_error-claim_over = Этот захват уже потрачен или отозван.
rule_error-not_claimable = Этим захватом нельзя взять эту локацию. Выберите подсвеченную.
rule_error-claimed_meanwhile = Эту локацию только что заняли. Захват остался у вас: посмотрите на карту и выберите снова.
rule_error-claims_to_roll = Сначала бросьте за оставшиеся захваты.
influence-none = нет
location-battles = битвы на { $capacity } оч.
location-pays = приносит { $income } оч. за ход
location-influence = влияние: { $shares }
legend-influence = Цвета показывают доли влияния
legend-lane = Маршрут
legend-card = Карточка
ruling-influence = Изменить влияние в локации
ruling-new-influence = Новое влияние
ruling-grant-claims = Дать захваты
ruling-withdraw-claim = Отозвать непотраченный захват
corrected-influence = { $place }: влияние стороны «{ $team }» теперь { $count }.
corrected-claims = Армия «{ $army }» получила { $count } { $count ->
    [one] захват
    [few] захвата
   *[many] захватов
    }.
corrected-claim-withdrawn = У армии «{ $army }» отозван захват.
effect-influence = { $place }, влияние стороны «{ $team }»: { $from } → { $to }.
effect-claims = непотраченные захваты { $from } → { $to }.
effect-claim-stays = Этот захват уже потрачен и остаётся в силе. Если нужно, смените владельца локации отдельно.
