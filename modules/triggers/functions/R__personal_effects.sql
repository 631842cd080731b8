-- The effects of triggers that befall a person. A room stands for each player in it.
CREATE OR REPLACE FUNCTION engine.affect_person(step jsonb, whom bigint, scene game.scene) RETURNS SETOF game.event
LANGUAGE plpgsql AS $$
DECLARE
    amount CONSTANT bigint := step ->> 'amount';
    person bigint;
BEGIN
    FOREACH person IN ARRAY CASE WHEN EXISTS (SELECT FROM room_components WHERE entity_id = whom)
                                 THEN game.listeners(whom) ELSE ARRAY[whom] END
    LOOP
        CASE step ->> 'do'
        WHEN 'mark' THEN
            INSERT INTO marks VALUES (person, step ->> 'mark') ON CONFLICT DO NOTHING;
            RETURN NEXT game.event('marked', person, text => step ->> 'mark');
        WHEN 'unmark' THEN
            DELETE FROM marks WHERE bearer_id = person AND mark = step ->> 'mark';
        WHEN 'hint' THEN
            INSERT INTO game.hints_given
            SELECT entity_id, scene.trigger_id FROM player_components
            WHERE entity_id = person AND NOT EXISTS (SELECT FROM unhinted_components WHERE entity_id = person)
            ON CONFLICT DO NOTHING;
            CONTINUE WHEN NOT FOUND;
            RETURN NEXT game.event('hinted', person, scene.object, scene.target, scene.text,
                                   template => '<faint>Hint: ' || (step ->> 'text') || '</faint>');
        WHEN 'hurt' THEN
            RETURN NEXT game.event('damage', NULL, person, person, amount => amount);
        WHEN 'heal' THEN
            RETURN NEXT game.event('healing', NULL, person, person, amount => amount);
        WHEN 'award' THEN
            RETURN NEXT game.event('experience', person, amount => amount);
        WHEN 'pay' THEN
            PERFORM game.add_coins(
                person, greatest(-game.coins_of(person), least(amount, game.max_coins() - game.coins_of(person))),
                'triggers');
            RETURN NEXT game.event('vitals_changed', person);
        END CASE;
    END LOOP;
END $$;
