from cardref.engine.wording import shared_out


def test_uneven_shares_can_be_read_only_one_way_in_each_language():
    shares = shared_out({"Mum": 2, "지우": 1, "Max": 1, "Bo": 0}, given=True)
    assert shares.say("en") == "two cards to Mum and one card each to 지우 and Max"
    assert shares.say("ko") == "Mum에게 카드 2장, 지우·Max에게 카드 1장씩"
