-- The owner has changed who may see this starter drill. Its content is still brought up to date.
alter table drills add column starter_access_changed boolean not null default false;

-- 0.2.0 took such a change for an edit, and cleared the digest. These are the hashes of its 56
-- starters as it stored them, so a drill that matches one has none of the owner's work in it.
update drills set starter_digest = 'as in 0.2.0', starter_access_changed = true
where starter_id is not null and starter_digest is null
  and case when starter_id in ('1v1-defending', 'finishing-on-the-move', 'passing-triangle')
    then exists (select from uploads where key = video and file_name = starter_id || '-video.mp4')
    else video = '' end
  and left(md5(jsonb_build_array(
    id, title, description, categories, tags, level, position, objectives, thumbnail, pdf,
    age_min, age_max, players_min, players_max, players_at_once, minutes, area, area_sizes,
    equipment, equipment_counting, optional_kit, phase, involves_heading, prevents_injury, odd_role,
    setup, steps, coaching_points, key_words, questions, progressions, regressions, diagram
  )::text), 16) in (
    '0680d664db6162d0', '07a04798a5028639', '0e986741cbbca082', '12936e116d69214b',
    '16671e1114f29f1a', '17b735fb9a76d886', '18b8ee296bbc7ed2', '1a6950a61e2893bd',
    '1caa3fc80248ba4a', '2b288aa1e41f27fa', '349158bc61debec8', '39bb088d7b73ecf9',
    '3a654f4c4cd63ea8', '3d471ca302c95701', '414061fedbc9c1eb', '4a7ea9fa4ef69d12',
    '503c0a26613ae553', '51de2b1a340183c6', '5612917fa38ffd13', '58060f47e9880ab2',
    '6a2ceeb6f1ddc687', '75017475d3513c1c', '7a40005fd8da64a1', '836a75d24e62e929',
    '8e2e230b8e1131ff', '8f971f21dd626a39', '961a32baf191b888', '9f27689d3bdb22d7',
    'a3a39ac0d3494a5e', 'a4a84578e4a6bdab', 'a707752fde58e454', 'a79c77777a7df0d7',
    'a9226f6376eb39a9', 'ae10d269f76599df', 'b1ff0d2eca7d3689', 'b6a2699098447fe9',
    'b90049215e1a05bb', 'ba5bbfed141064b0', 'c4b3a4cca6b329da', 'c639eedb773d2b06',
    'ccf50657e0d0c733', 'cd5d1e79402777be', 'cea03f813595bce3', 'cf1f81516d47e323',
    'd2c6c25422a388ee', 'd2e1f425298e747b', 'd86ecb561c895047', 'e0065b649ddeaec0',
    'e9e77ae31649906a', 'ede5dd9a68b03514', 'ee78d679d00eb81e', 'ef7c69aacda38f98',
    'f22dc2487aa3d738', 'f56139ca4fc1d60c', 'fb106e7f637837f5', 'fc8a3e11015b6670');
