select jsonb_build_object(
    'name', a.name,
    'created_at', a.created_at,
    'admin', a.admin,
    'time_zone', a.time_zone,
    'email', (select address from mailboxes where account_id = a.id),
    'campaigns', array(
        select jsonb_build_object(
            'name', c.name,
            'address', '/c/' || c.slug,
            'curator', m.curator,
            'army', (select army from players where (campaign_id, seat) = (c.id, m.seat)),
            'units', array(
                select jsonb_build_object('name', name, 'role', role, 'points', points)
                from units where (campaign_id, seat) = (c.id, m.seat) and not dropped order by number),
            'orders', array(
                select jsonb_build_object('turn', turn, 'orders', actions, 'scouting', scouting, 'note', report)
                from sheets where (campaign_id, seat) = (c.id, m.seat) and author = 'player' order by turn),
            'letters_and_posts', array(
                select jsonb_build_object('from', author.name, 'to', addressee.name, 'sent_at', sent_at, 'text', text)
                from messages l
                    join members author on (author.campaign_id, author.number) = (c.id, l.author)
                    left join members addressee on (addressee.campaign_id, addressee.number) = (c.id, l.addressee)
                where l.campaign_id = c.id and m.number in (l.author, l.addressee) order by sent_at, l.number),
            'stories', array(
                select jsonb_build_object('about', subject, 'text', text, 'photos', array(
                    select jsonb_build_object('address', format('/c/%s/pictures/%s.jpg', c.slug, picture), 'caption', caption)
                    from photos p where (p.campaign_id, p.subject, p.author) = (c.id, t.subject, t.author) order by p.id))
                from tales t where (t.campaign_id, t.author) = (c.id, m.number) order by begun_at, subject))
        from members m join campaigns c on c.id = m.campaign_id where m.account_id = a.id order by c.id),
    'last_fleet', array(
        select jsonb_build_object('name', g.name, 'address', '/fleet/' || g.key, 'chat', array(
            select text from fleet_chat where game_id = g.id and account_id = a.id and text <> '' order by id))
        from fleet_seats s join fleet_games g on g.id = s.game_id where s.account_id = a.id order by g.id)
) as "data!"
from accounts a where a.id = $1
