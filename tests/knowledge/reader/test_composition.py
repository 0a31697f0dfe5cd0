import pytest


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "舌淡胖边有齿痕，苔薄黄腻，脉沉细无力",
            "舌淡 舌胖 舌有齿痕 苔薄 苔黄 苔腻 脉沉 脉细 脉无力",
        ),
        ("舌质稍红，舌苔黄而少津，脉象弦而略数", "舌红 苔黄 苔燥 脉弦 脉数"),
        ("六脉沉涩", "脉沉 脉涩"),
        ("苔滑脉弦", "苔滑 脉弦"),
        ("舌红薄黄苔", "舌红 苔薄 苔黄"),
        ("苔白，质淡，中有裂纹", "苔白 舌淡 舌有裂纹"),
        ("舌边尖红", "舌尖红 舌边红"),
        ("脉弦，尺弱", "脉弦 尺脉弱"),
        ("脉浮，重按无力", "脉浮 脉无力"),
        ("舌下静脉曲张", "舌下络脉迂曲"),
        ("pale swollen tongue with thin white coating, thin pulse", "舌淡 舌胖 苔薄 苔白 脉细"),
        ("Pulse is wiry and rapid.", "脉弦 脉数"),
    ],
)
def test_tongue_and_pulse_come_apart(terms, text, expected):
    assert terms(text) == set(expected.split())


def test_the_site_is_kept(reader):
    findings = reader.read("苔薄白根黄，脉左关弦右寸滑，右膝疼痛").findings
    sites = {finding.term: finding.site for finding in findings}
    assert sites == {
        "苔薄": None,
        "苔白": None,
        "苔黄": "舌根",
        "脉弦": "左关",
        "脉滑": "右寸",
        "膝痛": "右",
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("纳眠差", "食少 失眠"),
        ("腹胀气短", "腹胀 气短"),
        ("尿频多梦", "尿频 多梦"),
        ("胀痛位于两胁", "胁肋胀痛"),
        ("pain in the left knee", "膝痛"),
        ("诊见面色黄，体偏胖", "面色萎黄 肥胖"),
        ("口干苦", "口干 口苦"),
        ("二便调", "二便正常"),
        ("腰膝酸软", "腰酸 膝软"),
        ("胸胁胀痛", "胁痛 胀痛"),
        ("头部时常隐隐作痛", "头痛 隐痛"),
        ("大便稍微有点干", "大便干"),
        ("小便色黄量少", "小便黄 尿少"),
        ("月经量少色暗有块", "月经量少 经色紫暗 经有血块"),
        ("痰多，咳嗽，色黄，质稠", "痰多 痰黄 痰黏"),
        ("咯少量白色泡沫痰", "痰少 痰白 泡沫痰"),
        ("腰背部酸痛发凉", "腰痛 腰冷"),
        ("遇寒或劳累时症状加剧", "遇寒加重 劳累加重"),
        ("stool is loose, urine dark and scanty", "便溏 小便黄 尿少"),
    ],
)
def test_a_part_and_its_qualities_make_signs(asserted, text, expected):
    assert asserted(text) >= set(expected.split())


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("头痛发热", "头热"),
        ("脉细，大量出汗", "脉大"),
        ("面红，潮热", "烘热"),
        ("畏寒汗出", "冷汗"),
        ("胸闷，喝水", "胸腔积液"),
        ("经多方治疗", "月经量多"),
        ("饮酒后头痛", "后头痛"),
        ("大便日一次，质软", "肿块柔软"),
        ("服安眠药", "眠可"),
        ("血尿酸正常", "尿血"),
        ("服止痛药", "疼痛"),
        ("a painter", "疼痛"),
    ],
)
def test_neighbouring_characters_are_not_joined(asserted, text, wrong):
    assert wrong not in asserted(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("大便三四日一行", {"便秘"}),
        ("大便每日五六次", {"大便次数增多"}),
        ("夜尿3-4次", {"夜尿多"}),
        ("夜尿1次", set()),
        ("体温39.5℃", {"高热"}),
        ("体温37.6℃", {"低热"}),
        ("体温36.5℃", set()),
        ("血压160/95mmHg", {"血压高"}),
        ("月经30天一行", set()),
    ],
)
def test_a_count_or_a_reading_can_be_a_sign(terms, text, expected):
    assert terms(text) == expected
